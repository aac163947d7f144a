// Moves and refusals in words, for a screen reader, a message or a terminal.
import type { TFunction } from "i18next";
import type { Letters } from "../letters/letters";
import type { Clash } from "./clash";
import type { Game, Refusal } from "./game";
import { outcome, triesSpent } from "./play";
import { score } from "./score";
import { turnsOf } from "./wordguess";

const TURN_NAMES = { hit: "mark.hit", miss: "mark.miss", repeat: "wordguess.repeats" };

export function describeMove(game: Game, row: number, t: TFunction): string {
  const move = game.moves[row];
  if (!move) return "";
  if (game.puzzle.game === "wordguess")
    return `${move.spelling}: ${t(TURN_NAMES[turnsOf(game)[row] ?? "miss"])}.`;
  const { bulls, cows, marks } = score(game.puzzle.answer.keys, move.keys);
  const parts =
    game.puzzle.game === "colors"
      ? marks.map((mark, place) => `${move.tiles[place]} ${t(`mark.${mark}`)}`)
      : [t("count.bulls", { count: bulls }), t("count.cows", { count: cows })];
  return `${move.spelling}: ${parts.join(", ")}.`;
}

export function describeClash(clash: Clash, t: TFunction, letters: Letters): string {
  if (clash.kind !== "counts")
    return t(`clash.${clash.kind}`, { ...clash, letter: letters.capital(clash.letter) });
  const { word, wanted, got } = clash;
  return t("clash.counts", {
    word,
    bulls: t("count.bulls", { count: wanted.bulls }),
    cows: t("count.cows", { count: wanted.cows }),
    gotBulls: t("count.bulls", { count: got.bulls }),
    gotCows: t("count.cows", { count: got.cows }),
  });
}

export function describeRefusal(refusal: Refusal, t: TFunction, letters: Letters): string {
  const reason = t(`refusal.${refusal.reason}`, { ...refusal });
  return "clash" in refusal ? `${reason}: ${describeClash(refusal.clash, t, letters)}` : reason;
}

export function describeEnding(game: Game, t: TFunction): string {
  if (outcome(game) !== "won") return t("result.lost");
  return game.puzzle.game === "wordguess" ? t("result.solved") : t("result.won", { count: triesSpent(game) });
}
