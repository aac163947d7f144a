// How a language's letters score, in words for somebody who does not read it. It follows from the rules alone.
import { isolated } from "../text/isolated";
import type { StringKey, Translate } from "../text/translate";
import type { LetterRules } from "./rules";

export type LettersKey = Extract<StringKey, `letters.${string}`>;

/** A longer list would bury the rules, so it gives way to examples. */
const MOST_LISTED = 45;
const EXAMPLES = 4;

const split = (list = ""): string[] => list.split(/\s+/).filter(Boolean);
const cut = (items: string[], most: number): string[] =>
  items.length > most + 1 ? [...items.slice(0, most - 1), "…", ...items.slice(-1)] : items;

function sameLetters({ fold = {}, finals = {} }: LetterRules): string[] {
  const groups = [fold, finals]
    .flatMap(Object.entries<string>)
    .map(([key, others]) => [key, ...split(others)]);
  const most = groups.flat().length > MOST_LISTED ? EXAMPLES : Infinity;
  return cut(
    groups.map(([key, ...others]) => [key, "=", ...cut(others, most)].join("\u00a0")),
    most,
  );
}

export function describeLetters(rules: LetterRules, t: Translate<LettersKey>): string {
  const { script, syllables, romanization, marks, series, replace = {} } = rules;
  if (syllables) return `${t("letters.syllables")} ${t("letters.latin")} ${t("letters.traditional")}`;
  const alphabet = split(rules.alphabet);
  const isSeveral = (text: string): boolean =>
    !alphabet.includes(text) && [...text].every((letter) => alphabet.includes(letter));
  const ligatures = Object.entries(replace).filter(
    ([from, to]) => /^\p{L}$/u.test(from) && to && isSeveral(to),
  );
  const dropped = split(rules.drop).map((sign) => (/\p{M}/u.test(sign) ? `◌${sign}` : sign));
  const listing = (key: LettersKey, items: string[]): string | false =>
    items.length > 0 && t(key, { letters: items.map(isolated).join(" · ") });
  return [
    script && t(`letters.${script}`),
    marks && t("letters.marks"),
    listing(
      "letters.joined",
      alphabet.filter((key) => /\p{L}.*\p{L}/u.test(key)),
    ),
    listing(
      "letters.split",
      ligatures.map(([from]) => from),
    ),
    listing("letters.same", sameLetters(rules)),
    listing("letters.dropped", cut(dropped, EXAMPLES)),
    series && t("letters.series"),
    romanization && t("letters.latin"),
  ]
    .filter(Boolean)
    .join(" ");
}
