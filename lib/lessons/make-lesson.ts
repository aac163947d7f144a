// Chooses the easiest lesson of a kind that a language's words give. The same words give the same lesson.
import { isIsogram, type Word } from "../letters/letters";
import type { Lesson, LessonKind } from "./lesson";
import { lowest, PATTERNS, type Search } from "./patterns";
import type { CommonWords, Vocabulary } from "./vocabulary";

/** A search stops after looking at about this many words, or finding this many lessons. */
const MOST_WORDS_SEEN = 25_000;
const ENOUGH_LESSONS = 8;

/** From the easiest lessons to those that any list gives. */
function* searchesOf(vocabulary: CommonWords | Vocabulary): Generator<Search> {
  const { everyday, familiar } = vocabulary;
  yield { words: everyday, mostZeroRows: 1 };
  yield { words: familiar, mostZeroRows: 1 };
  yield { words: familiar, mostZeroRows: 2 };
  if (!("wide" in vocabulary)) return;
  yield { words: vocabulary.wide(), mostZeroRows: 2 };
  yield { words: vocabulary.wide(), mostZeroRows: 3 };
}

function lessonsFrom(kind: LessonKind, search: Search): Lesson[] {
  const find = PATTERNS[kind](search);
  const lessons: Lesson[] = [];
  for (const answer of search.words.slice(0, Math.ceil(MOST_WORDS_SEEN / search.words.length))) {
    const found = find(answer);
    if (found) lessons.push({ kind, answer, ...found });
    if (lessons.length === ENOUGH_LESSONS) break;
  }
  return lessons;
}

/** How many tiles show a letter that another tile shows with other signs, which a beginner may not take for the same. */
function disguisedTiles(rows: readonly Word[]): number {
  const distinct = (pick: (row: Word) => readonly string[]): number => new Set(rows.flatMap(pick)).size;
  return distinct(({ tiles }) => tiles) - distinct(({ keys }) => keys);
}

/** Nothing if there are too few words for it. What the common words give, the whole list gives too. */
export function makeLesson(kind: LessonKind, vocabulary: CommonWords | Vocabulary): Lesson | undefined {
  const { everyday, familiar } = vocabulary;
  const costOfRow = (row: Word): number =>
    (everyday.includes(row) ? 2 : familiar.includes(row) ? 3 : 6) + (isIsogram(row) ? 0 : 2);
  const costOf = ({ rows }: Lesson): number =>
    rows.reduce((sum, row) => sum + costOfRow(row), 3 * disguisedTiles(rows));
  const lessons: Lesson[] = [];
  for (const search of searchesOf(vocabulary)) {
    lessons.push(...lessonsFrom(kind, search));
    const best = lowest(lessons, costOf);
    // Go on to less common words if the best everyday lesson has disguised tiles.
    if (best && (search.words !== everyday || disguisedTiles(best.rows) === 0)) return best;
  }
  return undefined;
}
