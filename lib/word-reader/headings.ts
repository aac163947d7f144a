// The headings that people give a column of words or of meanings.

const WORDS =
  /^(words?|goals?|guess(es)?|answers?|terms?|lemmas?|spellings?|vocab(ulary)?|headwords?|(spelling|vocabulary) words?|word ?list)$/i;
const WORDS_ELSEWHERE =
  /^(palabras?|palavras?|mots?|wort|wörter|begriff|parol[ae]|woord(en)?|ord|sanat?|słow[oa]|slov[oa]|szó|kelime|cuvânt|kata|слов[оа]|дума|реч|λέξη|מילה|מילים|ال?كلمة|كلمة|کلمه|واژه|शब्द|単語|단어|单词|词语)$/iu;
const MEANINGS =
  /^(meanings?|d[eé]finitions?|clues?|hints?|gloss|descriptions?|explanations?|translations?|significados?|definición|definição|pistas?|dicas?|indices?|sens|bedeutung|hinweis|erklärung|definizione|significato|indizio|betekenis|betydelse|betydning|merkitys|znaczenie|význam|jelentés|anlam|arti|значение|значення|определение|подсказка|σημασία|רמז|רמזים|הגדרה|פירוש|משמעות|المعنى|معنى|تعريف|تلميح|معنی|अर्थ|意味|ヒント|뜻|释义|意思)$/iu;
/** Headings that are as likely to be the first word of a list. */
const EVERYDAY = /^(goal|guess|answer|term|spelling|vocabulary)$/i;
const TITLE = /(^| )(words|spellings?|vocabulary|list|week|unit|lesson)( |$)/i;

/** Without the notes that a form adds: `Clue (optional)`, `Word:`. */
const bare = (cell: string): string => cell.replace(/ ?(\(.*\)|[:*])$/, "");

export const headsWords = (cell: string): boolean =>
  WORDS.test(bare(cell)) || WORDS_ELSEWHERE.test(bare(cell));

export const headsMeanings = (cell: string): boolean => MEANINGS.test(bare(cell));

/** `sana` heads a Finnish list, and may start a Spanish one. */
export const isEverydayWord = (cell: string): boolean => EVERYDAY.test(cell) || WORDS_ELSEWHERE.test(cell);

export const soundsLikeTitle = (text: string): boolean => text.includes(" ") && TITLE.test(text);

/** A heading of words beside other cells, or one of meanings beside a first. */
export function isHeaderRow(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length > 1 && (filled.some(headsWords) || filled.slice(1).some(headsMeanings));
}
