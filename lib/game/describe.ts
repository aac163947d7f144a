// Moves and refusals in words, for a screen reader, a message or a terminal.
import type { TFunction } from "i18next";
import type { Game, Refusal } from "./game";
import { outcome, triesSpent } from "./play";
import { score } from "./score";
import { hits } from "./wordguess";

export function describeMove(game: Game, row: number, t: TFunction): string {
  const move = game.moves[row];
  if (!move) return "";
  if (game.puzzle.game === "wordguess")
    return `${move.spelling}: ${t(hits(game)[row] ? "mark.hit" : "mark.miss")}.`;
  const { bulls, cows, marks } = score(game.puzzle.answer.keys, move.keys);
  const parts =
    game.puzzle.game === "colors"
      ? marks.map((mark, place) => `${move.tiles[place]} ${t(`mark.${mark}`)}`)
      : [t("count.bulls", { count: bulls }), t("count.cows", { count: cows })];
  return `${move.spelling}: ${parts.join(", ")}.`;
}

export function describeRefusal(refusal: Refusal, t: TFunction): string {
  return t(`refusal.${refusal.reason}`, { ...refusal });
}

export function describeEnding(game: Game, t: TFunction): string {
  if (outcome(game) !== "won") return t("result.lost");
  return game.puzzle.game === "wordguess" ? t("result.solved") : t("result.won", { count: triesSpent(game) });
}
