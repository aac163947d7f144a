import { FakeStorage } from "@/test/fake-storage";
import { english, gameWith } from "@/test/games";
import { readPreferences, writePreferences } from "./preferences";
import { gameOf, makeRecord } from "./record";
import { RecordStore } from "./record-store";
import { SafeStorage } from "./safe-storage";

const SLOT = "en/mastermind/359";
const KEY = `wordherd:game:${SLOT}`;
const game = gameWith("beget", "stare");
const record = makeRecord(game, 1000);
let disk;
const openStore = () => new RecordStore(new SafeStorage(() => disk));

beforeEach(() => (disk = new FakeStorage()));

test("a game comes back as it was", () => {
  expect(openStore().write(record)).toBe(true);
  expect(gameOf(openStore().read(SLOT), english)).toEqual(game);
  expect([openStore().list("en/"), openStore().list("de/")]).toEqual([[record], []]);
});

test.each(["{oops", "null", '{"version":1}', JSON.stringify({ ...record, number: 1 })])(
  "damaged %s is set aside",
  (text) => {
    disk.setItem(KEY, text);
    expect(openStore().list()).toEqual([]);
    expect(openStore().write(record)).toBe(true);
    expect([...disk.items.values()].sort()).toEqual([text, JSON.stringify(record)].sort());
  },
);

test("a record from a newer version is left alone, and the game plays on in memory", () => {
  disk.setItem(KEY, '{"version":2}');
  const store = openStore();
  expect([store.write(record), store.read(SLOT)]).toEqual([false, record]);
  expect([...disk.items]).toEqual([[KEY, '{"version":2}']]);
});

test("full or blocked storage says so, and keeps the game in memory", () => {
  disk.full = true;
  const blocked = new RecordStore(
    new SafeStorage(() => {
      throw new Error("SecurityError");
    }),
  );
  for (const store of [openStore(), blocked])
    expect([store.write(record), store.list()]).toEqual([false, [record]]);
});

test("a retry after full storage does not replace a game that another tab has won", () => {
  const store = openStore();
  const won = makeRecord(gameWith("beget", "beget"), 2000);
  disk.full = true;
  store.write(record);
  disk.full = false;
  openStore().write(won);
  expect([store.retry(record), store.read(SLOT), openStore().read(SLOT)]).toEqual([true, won, won]);
});

test("one bad preference takes no other with it", () => {
  const storage = new SafeStorage(() => disk);
  disk.setItem("wordherd:preferences", '{"version":1,"theme":7,"highContrast":true}');
  writePreferences(storage, { shareLink: false });
  expect(readPreferences(storage)).toMatchObject({ theme: "system", highContrast: true, shareLink: false });
});
