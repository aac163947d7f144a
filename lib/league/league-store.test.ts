import { FakeStorage, journalOn } from "@/test/fake-storage";
import { addToLeague, clearLeague, LEAGUE_ROOM, readLeague, removeSheets, undoResults } from "./league-store";
import { SHEETS } from "./sheet-merge";

const KEY = "league:en/colors/Ada";
const sheet = (days: string, player = "Ada") => ({ version: 1, locale: "en", game: "colors", player, days });
let disk: FakeStorage;
const tab = () => journalOn(disk);
const daysIn = (journal = tab()) => readLeague(journal).sheets.map(({ days }) => days);
beforeEach(() => void (disk = new FakeStorage()));

test("two tabs add to each other, also after one could not save", () => {
  const [one, other] = [tab(), tab()];
  disk.full = true;
  expect(addToLeague(one, [sheet("1:3")])).toBe(false);
  expect(daysIn(one)).toEqual(["1:3"]);
  disk.full = false;
  addToLeague(other, [sheet("2:4")]);
  expect(addToLeague(one, [sheet("2:65")])).toBe(true);
  expect(readLeague(other).sheets).toEqual([sheet("1:345")]);
});

test("an undo takes out what was added, and leaves what came before and since", () => {
  const added = [sheet("2:4"), sheet("2:5", "Bo")];
  for (const sheets of [[sheet("1:3")], added, [sheet("3:2")]]) addToLeague(tab(), sheets);
  expect(undoResults(tab(), added)).toBe(true);
  expect(daysIn()).toEqual(["1:3.2"]);
});

test.each([undoResults, removeSheets, clearLeague])(
  "%p survives a merge with an old copy, until the chat is read again",
  (remove) => {
    addToLeague(tab(), [sheet("1:34")]);
    const old = tab().get(KEY);
    remove(tab(), [sheet("1:34")]);
    const removed = tab().get(KEY);
    tab().write(SHEETS, KEY, old);
    expect(daysIn()).toEqual([]);
    addToLeague(tab(), [sheet("1:2")]);
    for (const copy of [old, removed]) tab().write(SHEETS, KEY, copy);
    expect(daysIn()).toEqual(["1:2"]);
  },
);

test("a damaged sheet is set aside, and a newer one is left alone", () => {
  disk.setItem(`wordherd:${KEY}`, "{broken");
  expect(addToLeague(tab(), [sheet("1:3")])).toBe(true);
  expect([...disk.items.values()]).toContain("{broken");
  disk.setItem(`wordherd:${KEY}`, '{"version":9}');
  expect(addToLeague(tab(), [sheet("1:3")])).toBe(false);
  clearLeague(tab());
  expect(tab().storedText(KEY)).toBe('{"version":9}');
});

test("five years of 250 players at three games fit, more leaves room for the games, and clearing frees it", () => {
  const group = (prefix: string) =>
    Array.from({ length: 750 }, (_, index) => sheet(`1:${"4".repeat(1826)}`, prefix + index));
  const used = () => [...disk.items].flat().join("").length;
  const journal = tab();
  expect(addToLeague(journal, group("Player "))).toBe(true);
  expect(addToLeague(journal, group("Guest "))).toBe(false);
  journal.retry();
  expect(used()).toBeLessThanOrEqual(LEAGUE_ROOM);
  clearLeague(tab());
  expect(used()).toBeLessThan(LEAGUE_ROOM / 10);
});
