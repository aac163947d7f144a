import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { GameScreen } from "../../_game/game-screen";

export const generateMetadata = pageMetadata("colors", "colors.name", "colors.description");

export default function ColorsPage(): ReactNode {
  return <GameScreen gameId="colors" />;
}
