// A hint's step in words.
import type { Game } from "../games/game";
import { formatList, formatNumber, formatShare } from "../language/localize";
import type { Letters, Word } from "../letters/letters";
import { shownWord } from "../letters/shown-word";
import type { Translate } from "../text/translate";
import { isolated } from "../text/isolated";
import type { Fact } from "./fact";
import type { HintStep, TestStep } from "./ladder";

/** Letters and words of the puzzle stand between Unicode's isolate marks. */
export type Wording = { title: string; reason: string };

/** `ui` is the language of `t`. */
type Context = { game: Game; letters: Letters; t: Translate; ui: string };

function nameOf(word: Word, { letters }: Context): string {
  return isolated(shownWord(word, letters));
}

function listOf(keys: readonly string[], { letters, ui }: Context): string {
  const names = keys.map((key) => isolated(letters.capital(key)));
  return formatList(names, ui);
}

function citedWords({ rows }: Fact, context: Context): { word: string; other: string } {
  const [word = "", other = ""] = rows.map((row) => nameOf(context.game.moves[row]!, context));
  return { word, other };
}

function describeClaim(fact: Fact, context: Context): string {
  const { t } = context;
  const { claim, reason } = fact;
  if (claim.kind === "placed")
    return claim.bulls
      .map(({ letter, place }) => t("hint.place", { letter: listOf([letter], context), place: place + 1 }))
      .join(" ");
  if (reason.kind === "disjoint") return t("hint.only", citedWords(fact, context));
  const letters = listOf(claim.letters, context);
  return t(reason.kind === "list" && claim.kind === "in" ? "hint.every" : `hint.${claim.kind}`, { letters });
}

function reasonSentences(fact: Fact, context: Context): string[] {
  const { t, ui } = context;
  const { claim, reason } = fact;
  const { word, other } = citedWords(fact, context);
  const hasRight = (count: number): string => t("hint.right", { word, count });
  const atMost = (right: number, others: string[], letters: string[]): string =>
    t("hint.atMost", {
      most: others.length,
      others: listOf(others, context),
      rest: right - others.length,
      letters: listOf(letters, context),
    });
  const placeList = (places: number[]): string =>
    formatList(
      places.map((place) => formatNumber(place + 1, ui)),
      ui,
    );
  switch (reason.kind) {
    case "all":
      return [hasRight(reason.right)];
    case "repeated":
      return [
        hasRight(reason.right),
        atMost(reason.right, reason.others, "letters" in claim ? claim.letters : []),
      ];
    case "limited": {
      const { right, shared, own } = reason;
      const lists = { shared: listOf(shared, context), letters: listOf(own, context) };
      return [
        hasRight(right),
        t("hint.shows", { other, most: right - own.length, rest: own.length, ...lists }),
      ];
    }
    case "used-up":
      return [
        hasRight(reason.right),
        atMost(reason.right, reason.own, reason.shared),
        t("hint.usedUp", { other }),
      ];
    case "disjoint":
      return [t("hint.disjoint", { number: reason.right })];
    case "more-bulls": {
      const [bulls, fewer] = [reason.bulls, reason.fewer].map((count) => t("count.bulls", { count }));
      return [t("hint.bulls", { word, other, bulls, fewer })];
    }
    case "same-bulls":
      return [
        t("hint.agree", {
          word,
          other,
          bulls: t("count.bulls", { count: reason.bulls }),
          most: reason.differing,
        }),
      ];
    case "supposed":
      return [t("hint.suppose", { word, other })];
    case "last-place":
      return [t("hint.cow", { word, places: placeList(reason.tried), taken: placeList(reason.taken) })];
    case "list":
      return [t("hint.list", { wordsLeft: t("count.wordsLeft", { count: reason.wordsLeft }) })];
  }
}

function describeTest({ aim, shares, wordsLeft }: TestStep, context: Context): Wording {
  const { t, ui } = context;
  const parts = shares.map(
    ({ letter, words }) => `${listOf([letter], context)}\u00a0(${formatShare(words / wordsLeft, ui)})`,
  );
  const letters = shares.map(({ letter }) => letter);
  return {
    title: t("hint.test", { letters: listOf(letters, context) }),
    reason: t(`hint.${aim}`, { shares: formatList(parts, ui) }),
  };
}

export function describeStep(step: HintStep, context: Context): Wording {
  const { t } = context;
  if (step.kind === "test") return describeTest(step, context);
  if (step.kind === "fact")
    return { title: describeClaim(step, context), reason: reasonSentences(step, context).join(" ") };
  return {
    title: t("coach.try", { word: nameOf(step.move, context) }),
    reason: step.isProbe ? t("hint.probe") : "",
  };
}
