import type { ReactNode } from "react";
import { GamePage } from "@/components/export/game-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";

export const generateMetadata = pageMetadata("wordguess", "wordguess.name", "wordguess.description");

export default async function WordguessPage({ params }: LocaleParams): Promise<ReactNode> {
  return <GamePage locale={(await params).locale} gameId="wordguess" />;
}
