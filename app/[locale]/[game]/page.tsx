import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageOf } from "@/browser/site/paths";
import { GamePage } from "@/components/export/game-page";
import { pageMetadata } from "@/components/export/metadata";
import { GAME_IDS, MAIN_GAME, type GameId } from "@/lib/games/game";

type Props = { params: Promise<{ locale: string; game: string }> };

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return GAME_IDS.filter((game) => game !== MAIN_GAME).map((game) => ({ game: pageOf(game) }));
}

function gameAt(page: string): GameId {
  return GAME_IDS.find((game) => pageOf(game) === page) ?? MAIN_GAME;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const game = gameAt((await props.params).game);
  return pageMetadata(pageOf(game), `${game}.name`, `${game}.description`)(props);
}

export default async function OtherGamePage({ params }: Props): Promise<ReactNode> {
  const { locale, game } = await params;
  return <GamePage locale={locale} gameId={gameAt(game)} />;
}
