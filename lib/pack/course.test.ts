import fc from "fast-check";
import { packOf } from "@/test/packs";
import { tombstoneFor, mergeValues } from "../history/kind";
import { canonical } from "../history/order";
import { courseOf, isStillOpen, newRound } from "./course";
import { PACKS, type Play } from "./progress";

const pack = packOf(["cat", "dog", "bird", "fish", "newt", "toad"]);
const ended = (result: Play["result"], round = 0): Play => ({ round, moves: [], result, at: 1 });
const firsts = (marks: string) =>
  Object.fromEntries([...marks].map((mark, index) => [index, ended(mark === "1" ? "won" : "lost")]));

test("missed words are tried again in rounds, and the first results stand", () => {
  const first = firsts("101100");
  expect(courseOf(pack, { first: firsts("10"), again: {} }, 1).next).toEqual({
    index: 2,
    round: 0,
    number: 3,
    total: 6,
  });
  const again = { ...newRound({ first, again: {} }, [1, 4, 5], 2), 1: ended("won", 1) };
  const course = courseOf(pack, { first, again }, 1);
  expect(course).toMatchObject({ missed: [4, 5], next: { index: 4, round: 1, number: 2, total: 3 } });
  expect(course.results.filter(({ isWon }) => isWon)).toHaveLength(3);
});

test("an open turn holds while it is next or finished, and not once another device has begun anew", () => {
  const holds = (index: number, round: number, marks: string, again = {}) => {
    const plays = { first: firsts(marks), again };
    return isStillOpen({ index, round, number: 1, total: 1 }, plays, courseOf(pack, plays, 1));
  };
  expect([holds(2, 0, "11"), holds(2, 0, "11011"), holds(2, 0, ""), holds(2, 0, "1")]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const retries = [{ 0: ended("lost", 1) }, { 0: ended(undefined, 2) }, { 0: ended("won", 2) }];
  expect(retries.map((again) => holds(0, 1, "011111", again))).toEqual([true, false, false]);
});

test("one a day waits for its date, and lets a late player catch up", () => {
  const daily = { ...pack, order: "daily" as const, from: "2026-01-10" };
  const on = (today: number, marks: string) => courseOf(daily, { first: firsts(marks), again: {} }, today);
  expect([on(9, "").waitsFor, on(10, "").next?.index, on(10, "1").waitsFor, on(13, "1").next?.index]).toEqual(
    [10, 0, 11, 1],
  );
  expect(on(99, "111111").waitsFor).toBeUndefined();
});

test("a shuffle has every word once", () => {
  const { results } = courseOf({ ...pack, order: "shuffled" }, { first: firsts("111111"), again: {} }, 1);
  const order = results.map(({ index }) => index);
  expect(order).not.toEqual([0, 1, 2, 3, 4, 5]);
  expect(order.sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

const id = "0123456789abcd";
const merge = (a: unknown, b: unknown) => mergeValues(PACKS, `pack:${id}`, a, b);
const play = fc.record(
  {
    round: fc.nat(2),
    moves: fc.subarray(["ab", "cd"]),
    at: fc.nat(2),
    result: fc.constantFrom("won", "lost"),
    notes: fc.constant(["b"]),
    mood: fc.nat(1),
  },
  { requiredKeys: ["round", "moves", "at"] },
);
const plays = fc.dictionary(fc.constantFrom("0", "1", "2"), play, { noNullPrototype: true });
const about = fc.constantFrom("1a", "1b").map((code) => ({ code, locale: "en", title: "", size: 3 }));
const progress = fc.record({
  version: fc.constant(1),
  id: fc.constant(id),
  about,
  usedAt: fc.nat(2),
  first: plays,
  again: plays,
});

test("progress merges the same in any order, with removals and unknown fields", () => {
  const value = fc.oneof(
    progress,
    progress,
    progress.map((one) => ({ ...one, removals: 1, star: one.usedAt })),
    fc.constant(tombstoneFor({})),
  );
  fc.assert(
    fc.property(value, value, value, (a, b, c) => {
      expect(canonical(merge(a, b))).toBe(canonical(merge(b, a)));
      expect(canonical(merge(merge(a, b), c))).toBe(canonical(merge(a, merge(b, c))));
      expect(canonical(merge(merge(a, b), b))).toBe(canonical(merge(a, b)));
    }),
    { numRuns: 500 },
  );
});

test("two devices' words add up, and the earlier finish of one word stands", () => {
  const [base] = fc.sample(progress, 1);
  const phone = { ...base, first: { 0: ended("lost"), 1: ended("won") } };
  const laptop = { ...base, first: { 0: { ...ended("won"), at: 2 }, 2: ended("won") } };
  expect(merge(phone, laptop)).toMatchObject({ first: firsts("011") });
});
