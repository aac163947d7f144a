// Reads an aspell dictionary through aspell itself, since its files are in a format of its own.
import type { DictionaryEntry } from "./entry";
import { runProgram } from "./installed";

export function readAspell(name: string, advice: string): DictionaryEntry[] {
  const options = ["--encoding=utf-8", `--lang=${name}`];
  const stems = runProgram("aspell", [...options, "dump", "master"], advice);
  // `expand` prints a line for each stem: the stem, then its forms.
  return runProgram("aspell", [...options, "expand"], advice, stems)
    .split("\n")
    .flatMap((line) => {
      const words = line.match(/\S+/g) ?? [];
      return words.map((word) => ({ word, headword: words[0] ?? word }));
    });
}
