import { listLocales, readGuesses, readLanguage, type Language } from "@/catalog/folder";

function largestBy(size: (language: Language) => number): string {
  return (
    listLocales()
      .map((code) => ({ code, size: size(readLanguage(code)) }))
      .sort((a, b) => b.size - a.size)[0]?.code ?? ""
  );
}

export function mostGuesses(): string {
  return largestBy(
    (language) =>
      readGuesses(language).filter(
        (word) => language.letters.read(word).tiles.length === language.settings.length,
      ).length,
  );
}
