import type { ReactNode } from "react";
import { GamePage } from "@/components/export/game-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";

export const generateMetadata = pageMetadata("", "mastermind.name", "mastermind.description");

export default async function MastermindPage({ params }: LocaleParams): Promise<ReactNode> {
  return <GamePage locale={(await params).locale} gameId="mastermind" />;
}
