import type { GameId } from "@/lib/games/game";

export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? "";

/** A path of this site, under the host's base path. Empty segments are skipped. */
export function pathTo(...segments: string[]): string {
  return `${BASE_PATH}/${segments.filter(Boolean).join("/")}`;
}

/** The route segment of a game. Mastermind Letters is the language's front page. */
export function pageOf(game: GameId): string {
  return game === "mastermind" ? "" : game;
}

export function dataFileName(set: string, hash: string, piece: number): string {
  return `${set}.${piece}.${hash}.txt`;
}
