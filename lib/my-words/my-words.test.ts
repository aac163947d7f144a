import fc from "fast-check";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { journalOn } from "@/test/fake-storage";
import { english, gameWith } from "@/test/games";
import { giveUp } from "../games/play";
import type { Journal } from "../history/journal";
import { keyOf } from "../history/kind";
import { canonical } from "../history/order";
import { makeRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import { puzzleNumber } from "../puzzle/calendar";
import { historyOf, makeBackup, parseBackup } from "../transfer/backup";
import { kindOf, mergeEntry } from "../transfer/entries";
import { addLostWord, removeWord, saveWord, startWord } from "./changes";
import { addLostWords } from "./losses";
import { keyOfWord, MY_WORDS } from "./my-word";
import { dueDay, dueWords, reviewedWord, startedWord } from "./schedule";

const NOW = new Date(2026, 11, 25, 12).getTime();
const TODAY = puzzleNumber(new Date(NOW));
const NAME = { locale: "en", spelling: "beget" };
const KEY = keyOfWord(NAME);

const spellingsIn = (journal: Journal) => journal.list(MY_WORDS).map(({ spelling }) => spelling);
const collect = (journal: Journal, locale = "en") => addLostWords(journal, { locale, letters: english }, NOW);
const send = (from: Journal, to: Journal) =>
  from.keys().forEach((key) => to.write(kindOf(key), key, from.get(key)));

function finish(journal: Journal, game, at = NOW, change = {}) {
  const record = { ...makeRecord(game, at), ...change };
  journal.add(GAMES, keyOf(GAMES, record), record);
}
const lose = (journal: Journal, answer: string, number: number, at = NOW) =>
  finish(journal, giveUp(gameWith(answer, "", { number })), at);

describe("the schedule", () => {
  test("a word comes back after 1, 3, 7 and 21 days, and is then learned", () => {
    let word = startedWord(NAME, NOW);
    const days: number[] = [];
    for (let day = 0; day < 100; day++) {
      if (dueWords([word], TODAY + day).length === 0) continue;
      days.push(day);
      word = reviewedWord(word, ["beget"], true, NOW + day * DAY_MS);
    }
    expect(days).toEqual([1, 4, 11, 32]);
  });

  test("a miss starts it over, and a late game counts from its own day", () => {
    const word = { ...startedWord(NAME, NOW), step: 2 };
    expect(dueDay(reviewedWord(word, [], false, NOW + 50 * DAY_MS))).toBe(TODAY + 51);
    expect(dueDay(reviewedWord(word, [], true, NOW + 50 * DAY_MS))).toBe(TODAY + 71);
  });

  test("a game counts although the clock was set back", () => {
    const word = startedWord(NAME, NOW);
    expect(mergeEntry(KEY, word, reviewedWord(word, [], true, NOW - DAY_MS))).toMatchObject({ step: 1 });
  });
});

describe("lost words", () => {
  test("only a finished game's unsolved answers are added, also from a record without a result", () => {
    const journal = journalOn();
    finish(journal, gameWith("crane", "crane", { number: 1 }));
    finish(journal, gameWith("mound", "crane", { number: 2 }));
    finish(journal, gameWith("stare", "stare", { number: 3 }), NOW, { result: undefined });
    finish(journal, giveUp(gameWith("beget", "", { number: 4 })), NOW, { result: undefined });
    collect(journal);
    expect(spellingsIn(journal)).toEqual(["beget"]);
  });

  test("of several boards, the solved ones are left out, on a page of their language", () => {
    const journal = journalOn();
    const game = giveUp(gameWith("crane", "mound", { number: 1 }));
    const answers = ["crane", "mound", "stare"].map(english.read);
    finish(journal, { ...game, puzzle: { ...game.puzzle, game: "herd", answers } });
    lose(journal, "beget", 2);
    collect(journal, "fr");
    expect(spellingsIn(journal)).toEqual(["beget"]);
    collect(journal);
    expect(spellingsIn(journal)).toEqual(["beget", "crane", "stare"]);
  });

  test("years of losses bring the last ten, and old ones none", () => {
    const [regular, returning] = [journalOn(), journalOn()];
    const answerOf = (age: number) => `abc${String.fromCharCode(97 + (age % 26), 97 + Math.floor(age / 26))}`;
    for (let age = 0; age < 300; age++) {
      lose(regular, answerOf(age), 400 - age, NOW - age * DAY_MS);
      if (age >= 30) lose(returning, answerOf(age), 400 - age, NOW - age * DAY_MS);
    }
    for (const journal of [regular, regular, returning]) collect(journal);
    expect(spellingsIn(regular)).toEqual(Array.from({ length: 10 }, (_, age) => answerOf(age)));
    expect(spellingsIn(returning)).toEqual([]);
  });

  test("a loss counts once, and a later one starts the word over", () => {
    const journal = journalOn();
    lose(journal, "beget", 1, NOW - 3 * DAY_MS);
    collect(journal);
    saveWord(journal, reviewedWord(journal.read(MY_WORDS, KEY)!, ["beget"], true, NOW - 2 * DAY_MS));
    const { revision } = journal;
    collect(journal);
    expect(journal.revision).toBe(revision);
    lose(journal, "beget", 2);
    collect(journal);
    expect(journal.read(MY_WORDS, KEY)).toMatchObject({ step: 0, day: TODAY });
  });

  test("a removed word stays removed on a device that sees its loss late, until it is lost again", () => {
    const [phone, laptop] = [journalOn(), journalOn()];
    for (const device of [phone, laptop]) lose(device, "beget", 1, NOW - 3 * DAY_MS);
    collect(phone);
    removeWord(phone, NAME, NOW - 2 * DAY_MS);
    collect(laptop);
    const exchange = () => [phone, laptop].forEach((to) => (send(phone, to), send(laptop, to), collect(to)));
    exchange();
    expect([phone, laptop].map(spellingsIn)).toEqual([[], []]);
    lose(laptop, "beget", 2);
    exchange();
    expect([phone, laptop].map(spellingsIn)).toEqual([["beget"], ["beget"]]);
  });
});

describe("merging", () => {
  const changing = (change) => (journal: Journal, now: number) => {
    const word = journal.read(MY_WORDS, KEY);
    if (word) saveWord(journal, change(word, now));
  };
  const EDITS = [
    (journal, now) => startWord(journal, NAME, now),
    (journal, now) => addLostWord(journal, NAME, now),
    (journal, now) => removeWord(journal, NAME, now),
    changing((word, now) => ({ ...word, moves: [...(word.moves ?? []), now % 2 ? "crane" : "mound"] })),
    changing((word, now) => reviewedWord(word, word.moves ?? [], now % 2 === 0, now)),
    changing((word, now) => ({ ...word, mood: now })),
  ];
  /** Three devices with clocks that disagree. Each step is an edit, or takes in another device's entries. */
  const devices = fc
    .array(fc.tuple(fc.nat(2), fc.nat(EDITS.length + 2), fc.nat(5)), { maxLength: 25 })
    .map((steps) => {
      const journals = [journalOn(), journalOn(), journalOn()];
      for (const [device, edit, time] of steps)
        if (edit < EDITS.length) EDITS[edit](journals[device], NOW + time);
        else send(journals[edit - EDITS.length], journals[device]);
      return journals;
    });

  test("is commutative, associative and idempotent", () => {
    const merge = (a, b) => mergeEntry(KEY, a, b);
    fc.assert(
      fc.property(devices, (journals) => {
        const [a, b, c] = journals.map((journal) => journal.get(KEY));
        expect(canonical(merge(a, b))).toBe(canonical(merge(b, a)));
        expect(canonical(merge(merge(a, b), c))).toBe(canonical(merge(a, merge(b, c))));
        expect(canonical(merge(merge(a, b), b))).toBe(canonical(merge(a, b)));
      }),
      { numRuns: 300 },
    );
  });

  test("a star or a removal beats every copy that its device has seen, whatever the clock", () => {
    fc.assert(
      fc.property(devices, fc.boolean(), ([own, ...others], stars) => {
        for (const other of others) send(other, own);
        (stars ? startWord : removeWord)(own, NAME, NOW - DAY_MS);
        for (const other of others) {
          send(own, other);
          send(other, own);
          expect([own, other].map((journal) => journal.read(MY_WORDS, KEY)?.step)).toEqual(
            stars ? [0, 0] : [undefined, undefined],
          );
        }
      }),
    );
  });

  test("a finished game beats one that another device has only begun", () => {
    const word = startedWord(NAME, NOW);
    const found = reviewedWord(word, ["beget"], true, NOW + DAY_MS);
    expect(mergeEntry(KEY, { ...word, moves: ["crane", "mound"] }, found)).toEqual(found);
  });
});

test("an export has the words, and not those that were removed", () => {
  const journal = journalOn();
  startWord(journal, NAME, NOW);
  removeWord(journal, { ...NAME, spelling: "crane" }, NOW);
  const file = makeBackup(historyOf(journal.keys().map((key) => [key, journal.get(key)] as const)));
  expect(parseBackup(JSON.parse(file))).toMatchObject({
    history: { entries: [[KEY, startedWord(NAME, NOW)]] },
  });
});
