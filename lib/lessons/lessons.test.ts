import { readLanguage } from "@/catalog/folder";
import { readWordFile, readWordParts } from "@/catalog/word-files";
import { view } from "@/lib/games/play";
import { score, type Mark } from "@/lib/games/score";
import { parseWordFile } from "@/lib/language/word-file";
import { identity, type Word } from "@/lib/letters/letters";
import { followNotes } from "@/lib/notes/follow";
import { comingWords, shippedWords, shortList, vocabularyOf } from "@/test/lesson-words";
import { SHIPPED } from "@/test/languages";
import { isSolved, LESSON_KINDS, marksShown, mistakeAt, withFound, type Lesson } from "./lesson";
import { makeLesson } from "./make-lesson";
import type { Riddle } from "./riddle";
import { newRiddleCode, parseRiddleCode } from "./riddle-code";
import { gameOfRiddle } from "./riddle-game";
import { commonWordsOf, type LanguageWords } from "./vocabulary";

function scoreOf(answer: readonly string[], row: Word): string {
  const { bulls, cows } = score(answer, row.keys);
  return `${bulls}/${cows}`;
}

function fits(keys: readonly string[], { answer, rows }: Riddle): boolean {
  return rows.every((row) => scoreOf(keys, row) === scoreOf(answer.keys, row));
}

/** Every string of letters that earns the rows' scores, word or not. `?` stands for any letter that no row has. */
function everyFit(lesson: Lesson): string[][] {
  const { answer, rows } = lesson;
  const alphabet = [...new Set(rows.flatMap(({ keys }) => keys)), "?"];
  const matched = (keys: readonly string[], row: Word) =>
    score(keys, row.keys).marks.filter((mark) => mark !== "miss").length;
  let starts: string[][] = [[]];
  for (let place = 0; place < answer.keys.length; place++)
    starts = starts
      .flatMap((start) => alphabet.map((letter) => [...start, letter]))
      .filter((start) => rows.every((row) => matched(start, row) <= matched(answer.keys, row)));
  return starts.filter((keys) => fits(keys, lesson));
}

function checkLesson(lesson: Lesson) {
  const { kind, answer, rows, targets, letter, other } = lesson;
  const possible = everyFit(lesson);
  const last = rows.length - 1;
  const always = (holds: (keys: string[]) => boolean) => possible.every(holds);
  const marksAt = (row: number, place: number) => [
    ...new Set(possible.map((keys) => score(keys, rows[row].keys).marks[place])),
  ];
  const earned = rows.map((row) => score(answer.keys, row.keys));
  const copies = (keys: readonly string[]) => keys.filter((key) => key === letter).length;
  const wanted: Mark = kind === "count" ? "miss" : kind === "swap" ? "cow" : "bull";
  const before = marksShown(lesson, []);
  const after = marksShown(lesson, targets);
  const open = rows[last].keys.filter((_, place) => before[last][place] !== "miss");
  const differences = rows[0].keys.filter((key, place) => key !== rows[last].keys[place]);

  // What the coach says before and after the answer.
  const claims = {
    zero: scoreOf(answer.keys, rows[last]) === "1/0" && String(open) === letter,
    swap:
      rows.length === 2 &&
      String(differences) === other &&
      earned[1].cows === earned[0].cows + 1 &&
      always((keys) => keys.includes(letter) && !keys.includes(other!)),
    place:
      scoreOf(answer.keys, rows[last]) === "1/1" && String(open.sort()) === String([letter, other].sort()),
    count: earned[last].bulls + earned[last].cows === 1 && always((keys) => keys.includes(letter)),
    repeat: copies(rows[last].keys) === 2 && always((keys) => copies(keys) === 1),
  };
  const faults = [
    !claims[kind] && "claim",
    possible.length === 0 && "no fit",
    targets.length === 0 && "no task",
  ];

  for (const [row, { keys }] of rows.entries()) {
    for (const [place, key] of keys.entries()) {
      const marks = marksAt(row, place);
      const mistake = mistakeAt(lesson, row, place);
      const cited = mistake?.row ?? 0;
      const reasons = {
        ruledOut: rows[cited].keys.includes(key) && earned[cited].bulls + earned[cited].cows === 0,
        noBull: cited === row && earned[row].bulls === 0,
        samePlace: cited !== row && rows[cited].keys[place] === key && earned[cited].bulls === 0,
        shared: rows.every((each) => each.keys[place] === key),
        dropped: !rows[last].keys.includes(key) && String(marks) === "miss",
        scorer: always(
          (fit) => fit.includes(key) && rows[cited].keys.every((k) => k === key || !fit.includes(k)),
        ),
      };
      const isUnprovedShown = [before, after].some((shown) => {
        const mark = shown[row][place];
        return mark !== undefined && String(marks) !== mark;
      });
      const isRightlyJudged = mistake
        ? mistake.letter === key && reasons[mistake.reason]
        : String(marks) === wanted && before[row][place] === undefined && after[row][place] === wanted;
      // A tile that the rows prove to be what is asked for must not be called wrong.
      const isMissed =
        mistake && before[row][place] === undefined && String(marks) === wanted && row === last;
      faults.push((isUnprovedShown || !isRightlyJudged || Boolean(isMissed)) && `tile ${row} ${place}`);
    }
  }
  const words = [answer, ...rows].map(({ spelling }) => spelling).join(" ");
  expect({ kind, words, faults: faults.filter(Boolean) }).toEqual({ kind, words, faults: [] });
}

/** Returns the lessons, and a riddle, after checking all that must hold in any language. */
function checked(language: LanguageWords, today: number) {
  const { locale, letters, list } = language;
  const vocabulary = vocabularyOf(language, today);
  const lessons = LESSON_KINDS.flatMap((kind) => makeLesson(kind, vocabulary) ?? []);
  lessons.forEach(checkLesson);
  const riddle = parseRiddleCode(locale, newRiddleCode(locale, vocabulary, `${today}`) ?? "", letters);
  const coming = comingWords(language, today);
  const used = [...lessons, ...(riddle ? [riddle] : [])].flatMap(({ answer, rows }) => [answer, ...rows]);
  expect(used.filter((word) => coming.has(identity(word)) || list.blocked.has(word.spelling))).toEqual([]);
  const goals = list.goals.map(({ spelling }) => letters.read(spelling));
  const fitting = riddle ? goals.filter(({ keys }) => fits(keys, riddle)) : [];
  return { lessons, riddle, goalsThatFit: [...new Set(fitting.map(identity))] };
}

test.each(SHIPPED.map((locale, index) => [locale, 300 + 7 * index] as const))(
  "%s has five true lessons and a riddle with one goal, and spoils no daily word, on day %i",
  (locale, today) => {
    const { lessons, riddle, goalsThatFit } = checked(shippedWords(locale), today);
    expect(lessons.map(({ kind }) => kind)).toEqual(LESSON_KINDS);
    expect(goalsThatFit).toEqual([identity(riddle!.answer)]);
    const [{ rows }] = followNotes(view(gameOfRiddle(locale, riddle!)), undefined, true).boards;
    const given = riddle!.answer.keys.filter((_, place) =>
      rows.some((row) => row.tiles[place].note === "bull"),
    );
    expect(given.length).toBeLessThan(riddle!.answer.keys.length / 2);
  },
);

test.each(["en", "hi", "zh"])(
  "%s: a lesson from the first file alone is the one that the whole list gives",
  (locale) => {
    const words = shippedWords(locale);
    const language = readLanguage(locale);
    const read = (file: string) => parseWordFile(file, language.letters)!;
    const first = read(readWordParts(language, language.settings.length)[0]);
    const whole = read(readWordFile(language, language.settings.length));
    const [common, full] = [
      commonWordsOf({ ...words, list: first }, 400),
      vocabularyOf({ ...words, list: whole }, 400),
    ];
    const early = LESSON_KINDS.map((kind) => makeLesson(kind, common));
    expect(early[0]).toBeDefined();
    expect(
      LESSON_KINDS.map((kind, index) => early[index] ?? makeLesson(kind, common.withList(whole))),
    ).toEqual(LESSON_KINDS.map((kind) => makeLesson(kind, full)));
  },
);

describe("a host's short list", () => {
  const goals = "apple bread chair dance eagle flame grape house juice knife lemon mouse".split(" ");

  test("makes do with its other words, as every goal is a daily word soon", () => {
    const others = shippedWords("en").list.goals.map(({ spelling }) => spelling);
    const { lessons, riddle, goalsThatFit } = checked(shortList(goals, others), 40);
    expect(lessons).toHaveLength(5);
    expect(riddle).toBeDefined();
    expect(goalsThatFit).toEqual([]);
  });

  test("with no other words has nothing", () => {
    expect(checked(shortList(goals, []), 40)).toEqual({ lessons: [], riddle: undefined, goalsThatFit: [] });
  });

  test("shows no blocked word", () => {
    const others = ["choir", "chalk", "about", "stump", "check", "ached"];
    const words = (blocked: string[]) =>
      vocabularyOf(shortList(goals, others, blocked), 40)
        .wide()
        .map(({ spelling }) => spelling)
        .sort();
    expect(words([])).toEqual([...others].sort());
    expect(words(["stump", "about"])).toEqual(["ached", "chalk", "check", "choir"]);
  });
});

test("a letter that is out is found in all its places with one tap", () => {
  const [answer, ...rows] = ["pilot", "nurse", "users", "mamma"].map(shortList(["pilot"], []).letters.read);
  const lesson: Lesson = { kind: "count", answer, rows, targets: [0, 1, 2, 3], letter: "p" };
  const found = withFound(lesson, [], 2);
  expect([found, isSolved(lesson, found)]).toEqual([[0, 2, 3], false]);
  expect(isSolved(lesson, withFound(lesson, found, 1))).toBe(true);
});
