import fc from "fast-check";
import { journalOn } from "@/test/fake-storage";
import { english, gameWith } from "@/test/games";
import { outcome } from "../games/play";
import { IMPORTED_TOTALS } from "../history/imported-totals";
import { keyOf } from "../history/kind";
import { canonical } from "../history/order";
import { PREFERENCES, preferencesOf, stampedChange } from "../history/preferences";
import { gameOf, makeRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import { showAs } from "../league/alias";
import { addAliases, addToLeague, clearLeague, readLeague, undoResults } from "../league/league-store";
import { kindOf, mergeEntry, isPortable } from "./entries";

const pick = (list, roll) => list[roll % list.length];
const sheet = (roll) => ({
  version: 1,
  locale: "en",
  game: "colors",
  player: "Ada",
  days: pick(["1:3", "1:4-", "2:25", "9:1"], roll),
});
const balance = (day) => ({ version: 1, locale: "en", day, wins: [1], losses: 0, streak: 1, best: 1 });

function playing(change) {
  return (journal, roll, now) => {
    const key = `game:en/mastermind/${1 + (now % 2)}`;
    const earlier = journal.read(GAMES, key);
    const options = {
      number: 1 + (now % 2),
      difficulty: pick(["easy", "hard"], roll),
      mode: pick(["daily", "daily", "archive"], roll),
    };
    const game = earlier ? gameOf(earlier, english) : gameWith("beget", "", options);
    if (outcome(game) !== "playing") return;
    const record = makeRecord({ ...game, ...change(game, roll) }, now, earlier);
    journal.add(GAMES, key, roll === 7 ? { ...record, mood: now } : record);
  };
}

const move = playing(({ moves }, roll) => ({
  moves: [...moves, english.read(pick(["stare", "mound", "crane", "beget"], roll))],
}));
const EDITS = [
  move,
  move,
  playing(() => ({ hinted: true })),
  playing(({ moves }, roll) => ({
    notes:
      roll % 3
        ? { rows: moves.map(() => pick(["b", "c"], roll)), letters: pick([undefined, { e: "i" }], roll) }
        : undefined,
  })),
  (journal, roll, now) => {
    const change = pick([{ theme: "dark" }, { theme: "system" }, { large: true }, { sound: roll }], roll);
    const stamped = stampedChange(journal.get("preferences"), change, now);
    if (stamped) journal.add(PREFERENCES, "preferences", stamped);
  },
  (journal, roll) => journal.add(IMPORTED_TOTALS, keyOf(IMPORTED_TOTALS, balance(roll)), balance(roll)),
  (journal) => journal.remove(IMPORTED_TOTALS, keyOf(IMPORTED_TOTALS, balance(0))),
  (journal, roll) => addToLeague(journal, [sheet(roll)]),
  (journal, roll) => undoResults(journal, [sheet(roll)]),
  (journal) => clearLeague(journal),
  (journal, roll, now) =>
    addAliases(journal, showAs(["Ada"], pick(["Ada", "Bo", "Cy"], roll), readLeague(journal).aliases, now)),
  (journal, roll) => journal.write(kindOf("quiz:a"), "quiz:a", { version: 1 + (roll % 2), words: [roll] }),
];

const entriesOf = (journal) =>
  journal
    .keys()
    .map((key) => [key, journal.get(key)])
    .filter(isPortable);

function send(from, to) {
  for (const [key, value] of entriesOf(from)) to.write(kindOf(key), key, value);
}

const device = fc.nat(2);
// The clocks are few and unordered, so that ties and wrong clocks are common.
const edit = fc.record({ on: device, edit: fc.nat(EDITS.length - 1), roll: fc.nat(11), now: fc.nat(5) });
const exchange = fc.record({ on: device, to: device });
const steps = fc.array(fc.oneof({ arbitrary: edit, weight: 5 }, { arbitrary: exchange, weight: 1 }), {
  minLength: 15,
  maxLength: 60,
  size: "max",
});

function devicesAfter(list, afterStep = () => {}) {
  const devices = [journalOn(), journalOn(), journalOn()];
  for (const step of list) {
    if ("to" in step) send(devices[step.on], devices[step.to]);
    else EDITS[step.edit](devices[step.on], step.roll, step.now);
    afterStep(devices[step.on]);
  }
  return devices;
}

test("any edits on three devices, exchanged in any order and repeated, end equal with no finished game lost", () => {
  const round = fc.shuffledSubarray(
    [
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 2],
      [2, 0],
      [2, 1],
    ],
    { minLength: 6 },
  );
  fc.assert(
    fc.property(steps, fc.array(exchange), round, (list, some, all) => {
      const played = [];
      const devices = devicesAfter(list, (journal) => played.push(...journal.list(GAMES)));
      for (const [from, to] of [...some.map(({ on, to }) => [on, to]), ...all])
        send(devices[from], devices[to]);
      expect(new Set(devices.map((journal) => canonical(entriesOf(journal)))).size).toBe(1);
      for (const record of played) {
        const kept = devices[0].read(GAMES, keyOf(GAMES, record));
        expect(kept.finishedAt ?? Infinity).toBeLessThanOrEqual(record.finishedAt ?? Infinity);
        expect(Boolean(kept.hinted) || !record.hinted).toBe(true);
      }
    }),
    { numRuns: 50 },
  );
});

test("the merge is commutative, associative and idempotent, also with damaged and newer values", () => {
  const odd = fc.option(
    fc.constantFrom(null, 7, { version: 1 }, { version: 9 }, { version: 9, removals: 1 }),
    { freq: 2, nil: undefined },
  );
  fc.assert(
    fc.property(steps, odd, (list, stranger) => {
      const devices = devicesAfter(list);
      for (const key of new Set(devices.flatMap((journal) => journal.keys()))) {
        const merge = (a, b) => mergeEntry(key, a, b);
        const [x, y, z] = devices.map((journal) => journal.get(key));
        for (const [a, b, c] of [
          [x, y, z],
          [y, z, x],
          [x, stranger, y],
          [x, y, stranger],
        ]) {
          expect(canonical(merge(a, b))).toBe(canonical(merge(b, a)));
          expect(canonical(merge(merge(a, b), c))).toBe(canonical(merge(a, merge(b, c))));
          expect(canonical(merge(merge(a, b), b))).toBe(canonical(merge(a, b)));
        }
      }
    }),
  );
});

test("settings merge one by one, and a later return to the default wins", () => {
  const old = { version: 1, theme: "dark", highContrast: true, enterSide: 7 };
  const changes = [
    stampedChange(old, { theme: "system" }, 5),
    stampedChange(undefined, { large: true }, 3),
    { version: 1, highContrast: false },
  ];
  const merged = changes.reduce((a, b) => mergeEntry("preferences", a, b), old);
  expect(preferencesOf(merged)).toMatchObject({
    theme: "system",
    large: true,
    highContrast: true,
    enterSide: "left",
  });
});
