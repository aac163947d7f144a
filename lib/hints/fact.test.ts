// Facts from rows, against every word that can be spelled in a small alphabet.
import fc from "fast-check";
import { isTrueOf } from "@/test/claims";
import { gameWith } from "@/test/games";
import { view } from "../games/play";
import { makePattern, score } from "../games/score";
import { countFacts } from "./count-facts";
import { isShown } from "./fact";
import { supposedFact } from "./supposed-facts";
import { tileFacts } from "./tile-facts";

const ALPHABET = [..."abcdef"];
const LENGTH = 4;
const PLACES = [0, 1, 2, 3];
const EVERY_WORD = PLACES.reduce(
  (words) => words.flatMap((word) => ALPHABET.map((key) => [...word, key])),
  [[]],
);

const rightIn = ({ bulls, cows }) => bulls + cows;
const sorted = (keys) => [...keys].sort();
const hasNoRepeat = (keys) => new Set(keys).size === keys.length;
/** How many of these tiles can be paired off with a letter of the word. */
const paired = (tiles, word) => rightIn(score(word, tiles));

/** For each kind of reason, what its figures must be. */
const FIGURES = {
  all: ({ right }, [row]) => expect([right, rightIn(row)]).toEqual([LENGTH, LENGTH]),
  repeated({ right, others }, [row], { letters: [letter] }) {
    expect([right, others]).toEqual([rightIn(row), row.keys.filter((key) => key !== letter)]);
    expect(right).toBeGreaterThan(others.length);
  },
  limited({ right, shared, own }, [row, other]) {
    expect([right, right - own.length]).toEqual([rightIn(row), rightIn(other)]);
    expect(sorted([...shared, ...own])).toEqual(sorted(row.keys));
    // A row that scored nothing rules out every copy of its letters.
    const limited = rightIn(other) === 0 ? [...new Set(shared)] : shared;
    expect(paired(limited, other.keys)).toBe(limited.length);
  },
  "used-up": (reason, rows) => FIGURES.limited(reason, rows),
  disjoint({ right }, [row, other]) {
    expect([right, rightIn(row) + rightIn(other), paired(row.keys, other.keys)]).toEqual([LENGTH, LENGTH, 0]);
  },
  "more-bulls"({ bulls, fewer }, [row, other], claim) {
    expect([bulls, fewer, bulls - fewer]).toEqual([row.bulls, other.bulls, claim.bulls.length]);
    expect(claim.bulls.map(({ place }) => place)).toEqual(
      PLACES.filter((at) => row.keys[at] !== other.keys[at]),
    );
  },
  "same-bulls"({ bulls, differing }, [row, other], claim) {
    const same = PLACES.filter((at) => row.keys[at] === other.keys[at]);
    expect([bulls, differing]).toEqual([row.bulls + other.bulls, LENGTH - same.length]);
    expect(claim.bulls.map(({ place }) => place)).toEqual(same);
  },
  supposed: (_, rows) => expect(rows).toHaveLength(2),
  "last-place"({ tried, taken }, rows, { bulls: [{ letter, place }] }) {
    const isBull = ({ tiles }, at) => tiles[at].mark === "bull";
    expect(rows[0].tiles.some(({ text, mark }) => text === letter && mark === "cow")).toBe(true);
    expect(sorted([...tried, ...taken, place])).toEqual(PLACES);
    expect(tried.every((at) => rows.some((row) => row.keys[at] === letter && !isBull(row, at)))).toBe(true);
    expect(taken.every((at) => rows.some((row) => isBull(row, at)))).toBe(true);
  },
};

test.each([
  [
    "mastermind",
    (board) => [...countFacts(board.rows, ALPHABET), supposedFact(board) ?? []].flat(),
    ["all", "disjoint", "limited", "more-bulls", "repeated", "same-bulls", "supposed", "used-up"],
  ],
  ["colors", (board) => tileFacts(board.rows), ["last-place"]],
])(
  "in %s a fact follows from exactly the rows that it cites, and its figures are right",
  (game, find, kinds) => {
    const seen = new Set();
    const word = fc.constantFrom(...EVERY_WORD.map((keys) => keys.join("")));
    const games = fc.uniqueArray(word, { minLength: 5, maxLength: 5 });
    const feedback = (scored) => (game === "colors" ? makePattern(scored) : `${scored.bulls} ${scored.cows}`);
    function check([answer, ...moves]) {
      const [board] = view(gameWith(answer, moves.join(" "), { game })).boards;
      const fitting = (rows) =>
        EVERY_WORD.filter((keys) =>
          rows.every((row) => feedback(score(keys, row.keys)) === feedback(score([...answer], row.keys))),
        );
      for (const { claim, reason, rows } of find(board)) {
        if (isShown(claim, board)) continue;
        seen.add(reason.kind);
        const cited = rows.map((row) => board.rows[row]);
        expect(fitting(cited).filter((keys) => !isTrueOf(keys, claim))).toEqual([]);
        FIGURES[reason.kind](reason, cited, claim);
        // One row with a repeated letter can prove more than a beginner would see in it.
        if (cited.length === 2 && cited.every(({ keys }) => hasNoRepeat(keys)))
          for (const row of cited) expect(fitting([row]).every((keys) => isTrueOf(keys, claim))).toBe(false);
      }
    }
    fc.assert(fc.property(games, check), { numRuns: 300 });
    expect(sorted(seen)).toEqual(kinds);
  },
);
