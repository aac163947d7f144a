import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { LocaleParams } from "../_build/languages";
import { pageMetadata } from "../_build/metadata";
import { GameScreen } from "../_game/game-screen";

export async function generateMetadata({ params }: LocaleParams): Promise<Metadata> {
  return pageMetadata((await params).locale, "", "mastermind.name", "mastermind.description");
}

export default function MastermindPage(): ReactNode {
  return <GameScreen gameId="mastermind" />;
}
