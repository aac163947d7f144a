import type { ReactNode } from "react";
import { pageMetadata } from "../_build/metadata";
import { GameScreen } from "../_game/game-screen";

export const generateMetadata = pageMetadata("", "mastermind.name", "mastermind.description");

export default function MastermindPage(): ReactNode {
  return <GameScreen gameId="mastermind" />;
}
