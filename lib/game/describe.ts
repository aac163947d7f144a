// Moves and refusals in words, for a screen reader, a message or a terminal.
import type { TFunction } from "i18next";
import type { Game, Refusal } from "./game";
import { score } from "./score";

export function describeMove(game: Game, row: number, t: TFunction): string {
  const move = game.moves[row];
  if (!move) return "";
  const { bulls, cows } = score(game.puzzle.answer.keys, move.keys);
  return `${move.spelling}: ${t("count.bulls", { count: bulls })}, ${t("count.cows", { count: cows })}.`;
}

export function describeRefusal(refusal: Refusal, t: TFunction): string {
  return t(`refusal.${refusal.reason}`, { ...refusal });
}
