import { OFFERED_GAMES, PACK_LIMITS, type Clued, type Pack } from "../pack/pack";
import type { PageLanguage } from "./losses";
import { REVIEW_GAME } from "./review";

/** As many of the words as a pack holds, from the first. The editor names any that its board cannot take. */
export function packOfWords({ locale, letters }: PageLanguage, title: string, words: readonly Clued[]): Pack {
  const cut = (text: string, length: number): string => text.slice(0, length).replace(/\p{Cs}$/u, "");
  return {
    locale,
    title: cut(title, PACK_LIMITS.title),
    game: OFFERED_GAMES.find((game) => game === REVIEW_GAME) ?? OFFERED_GAMES[0] ?? REVIEW_GAME,
    realWords: false,
    order: "shuffled",
    // The editor would move a reading into the clue.
    words: words
      .slice(0, PACK_LIMITS.words)
      .map(([word, clue]) => [letters.read(word).written ?? word, cut(clue, PACK_LIMITS.clue)]),
  };
}
