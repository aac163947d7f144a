// Refusals and endings in words, for a message or a terminal.
import type { Letters } from "../letters/letters";
import type { Translate } from "../text/translate";
import type { BoardTranslate } from "./board-strings";
import type { Clash } from "./clash";
import type { Refusal } from "./definition";
import { definitionOf } from "./definitions";
import type { Game } from "./game";
import { outcome, triesSpent } from "./play";
import type { View } from "./view";

export function describeClash(clash: Clash, t: BoardTranslate, letters: Letters): string {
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

export function describeRefusal(refusal: Refusal, t: BoardTranslate, letters: Letters): string {
  const reason = t(`refusal.${refusal.reason}`, { ...refusal });
  return "clash" in refusal ? `${reason}: ${describeClash(refusal.clash, t, letters)}` : reason;
}

export function describeEnding(game: Game, t: Translate): string {
  if (outcome(game) !== "won") return t("result.lost");
  // A game of letters counts misses, and "solved in 0" would make no sense.
  return definitionOf(game.puzzle).move === "letter"
    ? t("result.solved")
    : t("result.won", { count: triesSpent(game) });
}

export function describeGoal({ length, boards }: Pick<View, "length" | "boards">, t: BoardTranslate): string {
  return boards.length > 1
    ? t("help.goals", {
        letters: t("count.letters", { count: length }),
        words: t("count.words", { count: boards.length }),
      })
    : t("help.goal", { count: length });
}
