// The text of `meanings/LANG.tsv`: a goal, a tab, its meaning in LANG, and optionally a tab and `basic`.

export const LONGEST_MEANING = 60;

export type Meanings = Map<string, { text: string; isBasic: boolean }>;

export function parseMeanings(file: string): { meanings: Meanings } | { problem: string } {
  const meanings: Meanings = new Map();
  for (const [index, line] of file.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const refuse = (problem: string): { problem: string } => ({ problem: `line ${index + 1}: ${problem}` });
    const [word, text, mark = "", ...rest] = line.split("\t").map((field) => field.trim().normalize("NFC"));
    if (!word || !text) return refuse("write a word, a tab and its meaning");
    if (rest.some(Boolean) || !/^(basic)?$/i.test(mark))
      return refuse('after the meaning, only "basic" may follow');
    if (meanings.has(word)) return refuse(`"${word}" already has a meaning`);
    meanings.set(word, { text, isBasic: mark !== "" });
  }
  return { meanings };
}

/** The name of the download with a language's meanings. */
export function meaningsSet(language: string): string {
  return `meanings-${language}`;
}
