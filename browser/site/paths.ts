import type { GameId } from "@/lib/games/game";
import { HOME_GAME } from "@/lib/site/identity";

export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? "";

/** A path of this site, under the host's base path. Empty segments are skipped. */
export function pathTo(...segments: string[]): string {
  return `${BASE_PATH}/${segments.filter(Boolean).join("/")}`;
}

export function pageOf(game: GameId): string {
  return game === HOME_GAME ? "" : game;
}

export function dataFileName(set: string, hash: string, piece: number): string {
  return `${set}.${piece}.${hash}.txt`;
}
