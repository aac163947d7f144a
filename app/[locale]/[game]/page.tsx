import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageOf } from "@/browser/site/paths";
import { GamePage } from "@/components/export/game-page";
import { pageMetadata } from "@/components/export/metadata";
import type { GameId } from "@/lib/games/game";
import { HOME_GAME, SITE, STOCK } from "@/lib/site/identity";

type Props = { params: Promise<{ locale: string; game: string }> };

export const dynamicParams = false;

/**
 * Includes the home page's game, so that links to its own address keep working. Next.js also needs at least one
 * page here.
 */
export function generateStaticParams(): { game: string }[] {
  return SITE.games
    .filter((game) => game !== STOCK.games[0] || game !== HOME_GAME || SITE.games.length === 1)
    .map((game) => ({ game }));
}

function gameAt(page: string): GameId {
  return SITE.games.find((game) => game === page) ?? HOME_GAME;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const game = gameAt((await props.params).game);
  return pageMetadata(pageOf(game), `${game}.name`, `${game}.description`)(props);
}

export default async function OtherGamePage({ params }: Props): Promise<ReactNode> {
  const { locale, game } = await params;
  return <GamePage locale={locale} gameId={gameAt(game)} />;
}
