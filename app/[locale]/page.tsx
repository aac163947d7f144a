import type { ReactNode } from "react";
import { GamePage } from "@/components/export/game-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { HOME_GAME } from "@/lib/site/identity";

export const generateMetadata = pageMetadata("", `${HOME_GAME}.name`, `${HOME_GAME}.description`);

export default async function MainGamePage({ params }: LocaleParams): Promise<ReactNode> {
  return <GamePage locale={(await params).locale} gameId={HOME_GAME} />;
}
