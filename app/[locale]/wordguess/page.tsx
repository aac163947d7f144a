import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { GameScreen } from "../../_game/game-screen";

export const generateMetadata = pageMetadata("wordguess", "wordguess.name", "wordguess.description");

export default function WordguessPage(): ReactNode {
  return <GameScreen gameId="wordguess" />;
}
