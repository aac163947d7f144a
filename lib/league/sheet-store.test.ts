import { FakeStorage } from "@/test/fake-storage";
import { SafeStorage } from "../history/safe-storage";
import { addToLeague, clearLeague, LEAGUE_ROOM, readLeague, removeFromLeague } from "./sheet-store";

const KEY = "wordherd:league:en/colors/Ada";
const sheet = (days: string, player = "Ada") => ({ version: 1, locale: "en", game: "colors", player, days });
let disk: FakeStorage;
const tab = () => new SafeStorage(() => disk);
beforeEach(() => void (disk = new FakeStorage()));

test("two tabs add to each other, also after one could not save", () => {
  const [one, other] = [tab(), tab()];
  disk.full = true;
  expect(addToLeague(one, [sheet("1:3")])).toBe(false);
  expect(readLeague(one)).toEqual([sheet("1:3")]);
  disk.full = false;
  addToLeague(other, [sheet("2:4")]);
  expect(addToLeague(one, [sheet("2:15")])).toBe(true);
  expect(readLeague(other)).toEqual([sheet("1:345")]);
});

test("an undo takes out what was added, and leaves what came before and since", () => {
  const added = [sheet("2:4"), sheet("2:5", "Bo")];
  for (const sheets of [[sheet("1:3")], added, [sheet("3:2")]]) addToLeague(tab(), sheets);
  expect(removeFromLeague(tab(), added)).toBe(true);
  expect(readLeague(tab())).toEqual([sheet("1:3.2")]);
});

test("a damaged sheet is set aside, and a newer one is left alone", () => {
  disk.setItem(KEY, "{broken");
  expect(addToLeague(tab(), [sheet("1:3")])).toBe(true);
  clearLeague(tab());
  expect([...disk.items.values()]).toEqual(["{broken"]);
  disk.setItem(KEY, '{"version":2}');
  expect(addToLeague(tab(), [sheet("1:3")])).toBe(false);
  expect(disk.getItem(KEY)).toBe('{"version":2}');
});

test("five years of 250 players at three games fit, and more leaves room for the games", () => {
  const group = (prefix: string) =>
    Array.from({ length: 750 }, (_, index) => sheet(`1:${"4".repeat(1826)}`, prefix + index));
  expect(addToLeague(tab(), group("Player "))).toBe(true);
  expect(addToLeague(tab(), group("Guest "))).toBe(false);
  expect([...disk.items].flat().join("").length).toBeLessThanOrEqual(LEAGUE_ROOM);
});
