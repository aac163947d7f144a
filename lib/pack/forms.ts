// The forms that one entry of a vocabulary list stands for, and its clue without them.

const LONGEST_ENDING = 3;
const SHORTEST_STEM = 3;
/** A shorter word also starts many words that have nothing to do with it. */
const SHORTEST_INFLECTED = 4;
/** Scripts with no space between words, or none between a word and its particles. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ARTICLE = /^(?:to|an?|the|el|l[aeo]s?|il|une?|una|der|die|das|de|het|o) (?=\S{3})/i;
const BLANK = "___";

/** `alto` with `a` is `alta`, and `profesor` with `a` is `profesora`. */
function withEnding(word: string, ending: string): string {
  return (/^[aeio]s?$/.test(ending) ? word.replace(/[aeio]s?$/, "") : word) + ending;
}

/** `el/la` are two words, and `alto/a` a word and an ending. */
function formsOfPart(part: string): string[] {
  const [first = "", ...others] = part.split("/").filter(Boolean);
  const isEnding = (other: string): boolean =>
    other.startsWith("-") ||
    (other.length < LONGEST_ENDING && first.length > LONGEST_ENDING) ||
    (other === "a" && first.length > 2);
  return [
    first,
    ...others.map((other) => (isEnding(other) ? withEnding(first, other.replace("-", "")) : other)),
  ];
}

/** `el/la estudiante`, `alto, -a` and `el profesor, la profesora` each have two forms. Most texts have one. */
export function formsOf(text: string): string[] {
  if (!/\S\s?[/,]\s?\S/.test(text)) return [text];
  const slashed = text.replace(/\s?[/,]\s?-/g, "/-");
  const wholes = slashed.split(/\s?[/,]\s?/).filter(Boolean);
  const parts = wholes.map((whole) => whole.split(" "));
  const isParallel = new Set(parts.map(({ length }) => length)).size === 1;
  const stems = new Set(parts.map((words) => words.at(-1)?.slice(0, SHORTEST_STEM)));
  // Any other comma is punctuation: `Sí, por favor`.
  if (!slashed.includes("/")) return isParallel && stems.size === 1 ? wholes : [text];
  if (/\s\/|\/\s/.test(slashed) || (isParallel && slashed.includes(" "))) return wholes;
  // The first forms go together, and so do the second: `el/la niño/a`.
  const choices = slashed.split(" ").map(formsOfPart);
  const count = Math.max(...choices.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) =>
    choices.map((forms) => forms[index] ?? forms[0]).join(" "),
  );
}

/** The clue with a blank wherever it would give the word away. */
export function blanked(clue: string, forms: readonly string[]): string {
  const bare = forms.map((form) => form.replace(/^[^\p{L}]+|[^\p{L}\p{M}]+$/gu, ""));
  const words = [...bare, ...bare.map((form) => form.replace(ARTICLE, ""))].filter(Boolean);
  const plain = (text: string): string => text.toLowerCase().replaceAll("’", "'");
  return [...new Set(words)]
    .filter((word) => plain(clue).includes(plain(word)))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, word) => {
      const pattern = new RegExp(word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/['’]/g, "['’]"), "giu");
      return rest.replace(pattern, (found, at: number) => {
        const [before, after] = [rest.slice(0, at), rest.slice(at + found.length)];
        // Hebrew and Arabic join an article or a preposition to the word.
        const starts = /(^|[^\p{L}\p{M}])([ובהלכמש]{1,2}|[وفبكل]?(ال)?)$/u.test(before.slice(-5));
        const ends = word.length >= SHORTEST_INFLECTED || /^s?(?![\p{L}\p{M}])/u.test(after);
        return UNSPACED.test(word) || (starts && ends) ? BLANK : found;
      });
    }, clue);
}
