import { FakeStorage, journalOn } from "@/test/fake-storage";
import { english, gameWith } from "@/test/games";
import { gameOf, makeRecord } from "./record";
import { GAMES } from "./record-merge";

const KEY = "game:en/mastermind/359";
const game = gameWith("beget", "stare");
const record = makeRecord(game, 1000);
let disk;
const tab = () => journalOn(disk);

beforeEach(() => (disk = new FakeStorage()));

test("a game comes back as it was, from format 1's key", () => {
  expect(tab().add(GAMES, KEY, record)).toBe(true);
  expect(gameOf(tab().read(GAMES, KEY), english)).toEqual(game);
  expect([...disk.items.keys()]).toEqual([`wordherd:${KEY}`]);
});

test.each(["{oops", "null", '{"version":1}', JSON.stringify({ ...record, number: 1 })])(
  "damaged %s is set aside",
  (text) => {
    disk.setItem(`wordherd:${KEY}`, text);
    expect(tab().list(GAMES)).toEqual([]);
    expect(tab().add(GAMES, KEY, record)).toBe(true);
    expect([...disk.items.values()].sort()).toEqual([text, JSON.stringify(record)].sort());
  },
);

test("a record from a newer release is left alone, and the game plays on in memory", () => {
  disk.setItem(`wordherd:${KEY}`, '{"version":9}');
  const journal = tab();
  expect([journal.add(GAMES, KEY, record), journal.read(GAMES, KEY)]).toEqual([false, record]);
  journal.retry();
  expect([...disk.items.values()]).toEqual(['{"version":9}']);
});

test("a game that a newer release's record displaces is set aside", () => {
  tab().add(GAMES, KEY, record);
  tab().write(GAMES, KEY, { version: 9 });
  expect([...disk.items.values()]).toEqual(['{"version":9}', JSON.stringify(record)]);
});

test("a retry after full storage does not replace a game that another tab has won", () => {
  const journal = tab();
  const won = makeRecord(gameWith("beget", "beget"), 1000);
  disk.full = true;
  expect([journal.add(GAMES, KEY, record), journal.list(GAMES)]).toEqual([false, [record]]);
  disk.full = false;
  tab().add(GAMES, KEY, won);
  journal.retry();
  expect([journal.held.size, journal.read(GAMES, KEY), tab().read(GAMES, KEY)]).toEqual([0, won, won]);
});

test("a removal outdates old copies, until the entry is added again", () => {
  const journal = tab();
  journal.add(GAMES, KEY, record);
  journal.remove(GAMES, KEY);
  const marker = journal.get(KEY);
  journal.write(GAMES, KEY, record);
  expect(journal.list(GAMES)).toEqual([]);
  journal.add(GAMES, KEY, record);
  journal.write(GAMES, KEY, marker);
  expect(journal.list(GAMES)).toMatchObject([record]);
});
