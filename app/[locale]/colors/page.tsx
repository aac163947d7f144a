import type { ReactNode } from "react";
import { GamePage } from "../../_build/game-page";
import type { LocaleParams } from "../../_build/languages";
import { pageMetadata } from "../../_build/metadata";

export const generateMetadata = pageMetadata("colors", "colors.name", "colors.description");

export default async function ColorsPage({ params }: LocaleParams): Promise<ReactNode> {
  return <GamePage locale={(await params).locale} gameId="colors" />;
}
