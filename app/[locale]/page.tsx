import type { ReactNode } from "react";
import { GamePage } from "@/components/export/game-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { MAIN_GAME } from "@/lib/games/game";

export const generateMetadata = pageMetadata("", `${MAIN_GAME}.name`, `${MAIN_GAME}.description`);

export default async function MainGamePage({ params }: LocaleParams): Promise<ReactNode> {
  return <GamePage locale={(await params).locale} gameId={MAIN_GAME} />;
}
