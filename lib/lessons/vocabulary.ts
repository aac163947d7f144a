// The words that lessons and riddles may show, the most familiar first.
import { GAME_IDS } from "../games/game";
import type { WordList } from "../language/word-file";
import { identity, type Letters, type Word } from "../letters/letters";
import { shuffled } from "../puzzle/hash";
import { isActive, schedules, type Goal } from "../puzzle/schedule";
import { evenSample } from "../solver/even-sample";

const MONTH = 31;
/** A new riddle looks this much further ahead, so that its link spoils nothing when a friend opens it. */
const LINK_DAYS = 14;
/** Splitting all of Hindi's words into tiles would take a phone many seconds. */
const MOST_OTHER_WORDS = 1500;

export type LanguageWords = {
  locale: string;
  letters: Letters;
  /** The words of the daily length. Its goals are enough. */
  list: WordList;
  /** The goals of every length. */
  allGoals: readonly Goal[];
  /** Listed words of the daily length that everybody knows, and that are not blocked. */
  everyday: readonly string[];
};

/** Each list has the one before it at its start. No word is blocked or a spoiler. */
export type Vocabulary = {
  everyday: readonly Word[];
  familiar: readonly Word[];
  /** Adds words that are no goals. They are read on the first call. */
  wide: () => readonly Word[];
  /** Every goal, the spoilers too. */
  goals: readonly Word[];
  /** Whether the word scores like a daily word of yesterday, today or the coming month. */
  isSpoiler: (word: Word) => boolean;
  /** Whether it does so now, or will within a link's first days. */
  isSpoilerSoon: (word: Word) => boolean;
};

/** What is known before the whole list has arrived. It is enough for most lessons. */
export type CommonWords = Omit<Vocabulary, "wide"> & { withList: (whole: WordList) => Vocabulary };

/** For each coming daily word of the daily length, by its identity, the number of days until its first use. */
function daysUntilUse(
  { locale, list, allGoals }: LanguageWords,
  goals: ReadonlyMap<string, Word>,
  today: number,
): Map<string, number> {
  const day = Math.max(1, today);
  const last = day + MONTH + LINK_DAYS;
  const plans = [...schedules(locale, GAME_IDS, { daily: list.goals, all: allGoals }, last).values()];
  const days = new Map<string, number>();
  // Yesterday's game may be unfinished, and is still today's in another time zone.
  for (let number = last; number >= day - 1; number--) {
    for (const spelling of plans.flatMap((plan) => plan[number - 1] ?? [])) {
      const word = goals.get(spelling);
      if (word) days.set(identity(word), number - day);
    }
  }
  return days;
}

/** The list is sorted by scoring keys, so a word that differs from a goal by one letter is often next to it. */
function otherWords({ spellings }: WordList, goals: ReadonlyMap<string, Word>): string[] {
  const besideGoals = spellings.filter((_, index) =>
    [index - 1, index + 1].some((next) => goals.has(spellings[next] ?? "")),
  );
  const near = evenSample(besideGoals, MOST_OTHER_WORDS);
  return [...near, ...evenSample(spellings, Math.max(1, MOST_OTHER_WORDS - near.length))];
}

export function commonWordsOf(language: LanguageWords, today: number): CommonWords {
  const { letters, list, locale } = language;
  const goals = new Map(list.goals.map(({ spelling }) => [spelling, letters.read(spelling)]));
  const days = daysUntilUse(language, goals, today);
  const isSpoiler = (word: Word): boolean => (days.get(identity(word)) ?? Infinity) <= MONTH;
  // A goal may have been retired for being obscure or offensive.
  const inUse = new Set(
    list.goals.filter((goal) => isActive(goal, Number.MAX_SAFE_INTEGER)).map(({ spelling }) => spelling),
  );

  function extended(words: readonly Word[], spellings: readonly string[], { blocked } = list): Word[] {
    const isFit = (spelling: string): boolean =>
      !blocked.has(spelling) && (inUse.has(spelling) || !goals.has(spelling));
    const all = new Map(words.map((word) => [identity(word), word]));
    for (const spelling of shuffled(spellings.filter(isFit), locale)) {
      const word = goals.get(spelling) ?? letters.read(spelling);
      if (!isSpoiler(word) && !all.has(identity(word))) all.set(identity(word), word);
    }
    return [...all.values()];
  }

  const everyday = extended([], language.everyday);
  const familiar = extended(everyday, [...inUse]);
  const common = {
    everyday,
    familiar,
    goals: [...goals.values()],
    isSpoiler,
    isSpoilerSoon: (word: Word) => days.has(identity(word)),
  };
  return {
    ...common,
    withList(whole) {
      let wide: Word[] | undefined;
      return { ...common, wide: () => (wide ??= extended(familiar, otherWords(whole, goals), whole)) };
    },
  };
}
