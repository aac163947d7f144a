// Tells titles and a header from the first words of a list.
import { isNumber, isSingleTerm, isTerm } from "./cells";
import { wordIn } from "./gloss";
import type { Origin, Row } from "./types";

const WORDS =
  /^(words?|goals?|guess(es)?|answers?|terms?|lemmas?|spellings?|vocab(ulary)?|headwords?|(spelling|vocabulary) words?|word ?list)$/i;
const WORDS_ELSEWHERE =
  /^(palabras?|palavras?|mots?|wort|wörter|begriff|parol[ae]|woord(en)?|ord|sanat?|słow[oa]|slov[oa]|szó|kelime|cuvânt|kata|слов[оа]|дума|реч|λέξη|מילה|מילים|ال?كلمة|كلمة|کلمه|واژه|शब्द|単語|단어|单词|词语)$/iu;
const MEANINGS =
  /^(meanings?|.* (?:definition|meaning)|d[eé]finitions?|clues?|hints?|gloss|descriptions?|explanations?|translations?|significados?|definición|definição|pistas?|dicas?|indices?|sens|bedeutung|hinweis|erklärung|definizione|significato|indizio|betekenis|betydelse|betydning|merkitys|znaczenie|význam|jelentés|anlam|arti|значение|значення|определение|подсказка|σημασία|רמז|רמזים|הגדרה|פירוש|משמעות|المعنى|معنى|تعريف|تلميح|معنی|अर्थ|意味|ヒント|뜻|释义|意思)$/iu;
const SIDES =
  /^(front|back|english|spanish|french|german|italian|español|inglés|deutsch|englisch|français|anglais)$/i;
/** Headings that are as likely to be the first word of a list. */
const EVERYDAY = /^(goal|guess|answer|term|spelling|vocabulary)$/i;
const TITLE = /(^| )(words|spellings?|vocabulary|list|week|unit|lesson)( |$)|^\p{L}+ \d+$/iu;
/** Spelling lists are full of these, and their capital is no sign of a heading. */
const ALWAYS_CAPITAL = /^(\w+(day|uary|ber)|March|April|May|June|July|August|I(['’].+)?)$/;
const MOST_ABOVE = 10;

/** Without the notes that a form adds: `Clue (optional)`, `Word:`. */
const bare = (cell: string): string => cell.slice(0, 100).replace(/ ?(\(.*\)|[:*])$/, "");
const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text) && !ALWAYS_CAPITAL.test(text);

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const headsWords = (cell: string): boolean =>
  WORDS.test(bare(cell)) || WORDS_ELSEWHERE.test(bare(cell));
export const headsClues = (cell: string): boolean => MEANINGS.test(bare(cell));

/** `Week 3`, `Challenge words`, `Animals:` or `Name: ___`, but not `next week`. */
export const isTitle = (text: string): boolean =>
  /[:：_]$|^#|^"?sep=/.test(text) || (/^\P{Ll}[^\t,; ]* [^\t,;]*$/u.test(text) && TITLE.test(text));

/** Whether a row names its columns in words that we know. */
export function namesColumns(row: Row): boolean {
  const cells = filled(row);
  const isPair = cells.some(headsWords) && cells.some(headsClues);
  return isPair || cells.filter((cell) => SIDES.test(cell)).length > 1;
}

/** How many rows stand above the first word: each is named like a heading, or differs from the rows below. */
export function countHeadings(rows: readonly Row[], column: number, origin: Origin): number {
  const named = rows.slice(0, MOST_ABOVE).findIndex(namesColumns);
  if (named >= 0) return named + 1;
  const wordOf = ({ cells }: Row): string => wordIn(cells[column]);

  function isHeading(row: Row, index: number): boolean {
    const [word, cells, below] = [wordOf(row), filled(row), rows.slice(index + 1, index + 50)];
    // A title may have a header under it.
    const body = below.length > 2 ? below.slice(1) : below;
    const mostly = (test: (other: Row) => boolean): boolean =>
      body.length > 1 && body.filter(test).length > 0.9 * body.length;
    const isOddCapital = hasCapital(word) && mostly((other) => !hasCapital(wordOf(other)));
    if (row.isItem) return false;
    if (cells.every(isTitle) || below[0]?.isItem) return true;
    if (cells.length > 1) {
      const beside = row.cells.filter((cell, at) => cell && at !== column);
      if (cells.some(isNumber)) return false;
      const labels = [...row.cells.keys()].filter((at) => at !== column && isSingleTerm(row.cells[at] ?? ""));
      const isAbove = (test: (cell: string) => boolean): boolean =>
        labels.some((at) => mostly((other) => test(other.cells[at] ?? "")));
      return (
        (headsWords(word) && !(EVERYDAY.test(word) && beside.every((cell) => cell.includes(" ")))) ||
        beside.some((cell) => headsClues(cell) && (origin === "table" || !/^[a-z]/.test(cell))) ||
        (isOddCapital && cells.every((cell) => hasCapital(cell) && isSingleTerm(cell))) ||
        (isAbove(isNumber) && !beside.some((cell) => /^(n\/?a|nan|null|none|inf)$/i.test(cell))) ||
        (origin === "table" && beside.every(isSingleTerm) && isAbove((cell) => cell.includes(" ")))
      );
    }
    const [next, after] = below;
    const standsApart = next && after && next.line > row.lastLine + 1 && after.line === next.lastLine + 1;
    const isUnlike = standsApart || mostly((other) => filled(other).length > 1);
    if (!headsWords(word)) {
      if (next && headsWords(wordOf(next)) && word.includes(" ")) return true;
      if (word.includes(" ")) return isOddCapital || (isUnlike && !/^\p{Ll}/u.test(word)) || !!standsApart;
      return isOddCapital && (isUnlike || origin !== "pasted");
    }
    const lengths = new Set(below.map((other) => wordOf(other).length));
    const blendsIn = !isOddCapital && !isUnlike && (lengths.size > 1 || lengths.has(word.length));
    const isEveryday =
      EVERYDAY.test(word) ||
      (origin === "pasted" && word === "word") ||
      (WORDS_ELSEWHERE.test(word) && (origin !== "table" || /^[ -~]*$/.test(word)));
    return !(blendsIn && (isEveryday || (next && wordOf(next).startsWith(word.slice(0, 3)))));
  }

  let count = 0;
  for (const [index, row] of rows.slice(0, MOST_ABOVE).entries()) {
    if (isHeading(row, index)) count = index + 1;
    else if (isTerm(wordOf(row))) break;
    if (count > index && filled(row).length > 1 && isSingleTerm(wordOf(row))) break;
  }
  return count;
}
