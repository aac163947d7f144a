import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { jest } from "@jest/globals";
import fc from "fast-check";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { readLanguage } from "@/catalog/folder";
import { makeRecord } from "@/lib/history/record";
import { GAMES } from "@/lib/history/record-merge";
import { countGame } from "@/lib/history/tally";
import { addToLeague, readLeague } from "@/lib/league/league-store";
import { additionsOf } from "@/lib/transfer/additions";
import { makeBackup, parseBackup } from "@/lib/transfer/backup";
import { FakeStorage } from "@/test/fake-storage";
import { gameWith } from "@/test/games";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}-1.json`, "utf8"));
const TODAY = "en/mastermind/359";
const won = (number) => makeRecord(gameWith("beget", "beget", { number }), number);
const fileOf = (games) => ({ format: "wordherd", version: 1, games });
let disk;
let page;

/** The modules anew, as after a page load. */
async function openPage() {
  for (const name of ["store", "database"]) delete globalThis[Symbol.for(`wordherd.${name}`)];
  jest.resetModules();
  const events = new EventTarget();
  globalThis.addEventListener = events.addEventListener.bind(events);
  page = { send: (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields)) };
  for (const name of ["store", "history", "entries", "results", "archive", "compact", "persistence", "tally"])
    Object.assign(page, await import(`./${name}`));
  page.heard = jest.fn();
  page.store.subscribe(page.heard);
}

async function importFile(json) {
  return page.addToHistory(additionsOf((await page.loadHistory()).history, parseBackup(json).history));
}

const exported = async () => JSON.parse(makeBackup((await page.loadHistory()).history));

beforeEach(async () => {
  jest.useFakeTimers({
    now: new Date(2026, 11, 25, 23, 50),
    doNotFake: ["setImmediate", "nextTick", "queueMicrotask"],
  });
  disk = new FakeStorage();
  Object.assign(globalThis, {
    localStorage: disk,
    sessionStorage: new FakeStorage(),
    indexedDB: new IDBFactory(),
  });
  await openPage();
});

afterEach(() => {
  jest.clearAllTimers();
  jest.restoreAllMocks();
});

test("storage of format 1 opens whole", async () => {
  disk.items = new Map(Object.entries(fixture("storage")));
  const { games, ...rest } = fixture("export");
  const backup = await exported();
  expect(backup).toMatchObject(rest);
  expect(new Set(backup.games)).toEqual(new Set(games));
});

test("a browser profile of the first release opens whole, and reading it changes nothing", async () => {
  const [{ localStorage: items, indexedDB: databases }] = fixture("profile").origins;
  const { records } = databases[0].stores[0];
  const before = new Map(items.map(({ name, value }) => [name, value]));
  disk.items = new Map(before);
  await page.addToArchive(records.map(({ key, value }) => [`game:${key}`, value]));
  const recent = items.filter(({ name }) => name.includes(":game:")).map(({ value }) => JSON.parse(value));
  const backup = await exported();
  expect(backup.games).toHaveLength(11);
  expect(backup.games).toEqual(expect.arrayContaining([...recent, ...records.map(({ value }) => value)]));
  expect([backup.balances.length, backup.league.length, backup.preferences.theme]).toEqual([1, 3, "dark"]);
  expect(page.store.game(TODAY).notes).toEqual(["-.c"]);
  const results = (locale, game) => page.loadResults(locale, game, readLanguage(locale).letters);
  expect((await results("en", "colors")).statistics).toMatchObject({ played: 17, streak: 4, best: 7 });
  expect((await results("hi", "wordguess")).played[0].result).toMatchObject({ won: true, tries: 1 });
  expect(disk.items).toEqual(before);
});

test("with storage full, a win at 23:50 is saved once there is room after midnight, as is every other kind", async () => {
  disk.full = true;
  page.store.saveGame(won(359));
  page.store.changePreferences({ theme: "dark" });
  addToLeague(page.store.journal, fixture("export").league);
  jest.advanceTimersByTime(20 * 60_000);
  page.store.saveGame(makeRecord(gameWith("mound", "stare", { number: 360 }), 1));
  expect(page.store.hasUnsaved()).toBe(true);
  page.heard.mockClear();
  disk.full = false;
  jest.advanceTimersByTime(1000);
  expect([page.store.hasUnsaved(), page.heard.mock.calls.length]).toEqual([false, 1]);
  await openPage();
  expect([page.store.game(TODAY), page.store.preferences().theme]).toEqual([won(359), "dark"]);
  expect(readLeague(page.store.journal).sheets).toHaveLength(2);
});

test("subscribers hear once of each change, here, in another tab or while the page was cached", async () => {
  const heardOf = async (action) => {
    page.heard.mockClear();
    await action();
    jest.advanceTimersByTime(100);
    return page.heard.mock.calls.length;
  };
  expect(await heardOf(() => page.store.saveGame(won(359)))).toBe(1);
  expect(await heardOf(() => page.store.saveGame(won(359)))).toBe(0);
  expect(await heardOf(() => page.store.changePreferences({ theme: "system" }))).toBe(0);
  expect(await heardOf(() => importFile(fixture("export")))).toBe(1);
  expect(await heardOf(() => [...disk.items.keys()].map((key) => page.send("storage", { key })))).toBe(1);
  expect(await heardOf(() => page.send("storage", { key: "another-site" }))).toBe(0);
  expect(await heardOf(() => page.send("pageshow", { persisted: false }))).toBe(0);
  expect(await heardOf(() => page.send("pageshow", { persisted: true }))).toBe(1);
});

test("the preferences are one object until a setting changes", () => {
  const first = page.store.preferences();
  page.store.saveGame(won(359));
  disk.setItem("wordherd:preferences", '{"version":1,"theme":7}');
  expect(page.store.preferences()).toBe(first);
  page.store.changePreferences({ large: true });
  expect(page.store.preferences()).toEqual({ ...first, large: true });
});

test("an import leaves only today's and yesterday's games in the journal, and any game is found", async () => {
  expect(await importFile(fileOf([won(1), won(358), won(359)]))).toBe(true);
  expect(page.store.journal.list(GAMES)).toEqual([won(358), won(359)]);
  expect(await page.store.findGame("en/mastermind/1")).toEqual(won(1));
});

test("with IndexedDB blocked, an import that does not fit is rolled back, and today's game still saves", async () => {
  globalThis.indexedDB = undefined;
  page.store.saveGame(makeRecord(gameWith("beget", "stare", { number: 1 }), 1));
  const before = new Map(disk.items);
  disk.quota = 200_000;
  const template = won(1);
  const many = (length) => fileOf(Array.from({ length }, (_, day) => ({ ...template, number: day + 1 })));
  // The second would fit, but leave no room to play on.
  for (const file of [many(30_000), many(700)]) {
    expect(await importFile({ ...file, balances: fixture("export").balances })).toBe(false);
    expect([disk.items, page.store.journal.held.size]).toEqual([before, 0]);
  }
  page.store.saveGame(won(359));
  expect(page.store.hasUnsaved()).toBe(false);
  expect(await importFile(many(50))).toBe(true);
  expect((await exported()).games).toHaveLength(51);
});

test("with IndexedDB failing, the history is what can be read, and says so", async () => {
  await importFile(fileOf([won(1), won(359)]));
  globalThis.indexedDB = undefined;
  await openPage();
  expect(await page.loadHistory()).toMatchObject({ history: { games: [won(359)] }, isComplete: false });
  expect(await page.deleteEverything()).toBe(false);
});

test("old games leave the journal, and a move that is interrupted loses none", async () => {
  for (let number = 240; number <= 359; number++) page.store.saveGame(won(number));
  const games = async () => (await exported()).games.sort((a, b) => a.number - b.number);
  const all = await games();
  const { put } = IDBObjectStore.prototype;
  const failing = jest.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (value.number === 300) this.transaction.abort();
    return put.call(this, value, key);
  });
  await page.compactJournal();
  expect(disk.length).toBe(120);
  failing.mockRestore();
  const closing = jest
    .spyOn(page.store.journal.storage, "remove")
    .mockImplementationOnce((key) => disk.removeItem(key))
    .mockImplementation(() => {
      throw new Error("The page has closed.");
    });
  await page.compactJournal();
  expect([disk.length, await games()]).toEqual([120, all]);
  closing.mockRestore();
  await page.compactJournal();
  expect([page.store.journal.keys("game:").length, await games()]).toEqual([2, all]);
});

test("a removed balance stays out of another device's entries, and comes back with an import", async () => {
  await importFile(fixture("export"));
  const { entries } = await page.listEntries();
  page.removeImportedTotals(fixture("export").balances);
  await page.takeEntries([...entries]);
  expect((await exported()).balances).toEqual([]);
  await importFile(fixture("export"));
  expect((await exported()).balances).toEqual(fixture("export").balances);
});

test("what sync brings from a newer release is kept, but not exported", async () => {
  const newer = [
    ["game:en/riddle/5", { ...won(5), game: "riddle" }],
    ["quiz:a", { version: 1 }],
  ];
  await page.takeEntries(newer, { isSynced: true });
  await importFile({ ...fileOf([won(7)]), preferences: { sound: true } });
  await page.compactJournal();
  expect([...(await page.listEntries()).entries]).toEqual(expect.arrayContaining(newer));
  const { games, preferences, entries } = await exported();
  expect([games, preferences.sound, entries]).toEqual([[won(7)], true, undefined]);
  expect([await page.store.findGame("en/mastermind/7"), await page.loadLocales()]).toEqual([
    won(7),
    new Set(["en"]),
  ]);
});

test("deleting everything leaves nothing of ours, not even what was waiting to be saved", async () => {
  await importFile(fixture("export"));
  disk.setItem("another-site", "1");
  sessionStorage.setItem("wordherd:draft:en", "[]");
  disk.full = true;
  page.store.saveGame(won(359));
  expect(await page.deleteEverything()).toBe(true);
  disk.full = false;
  jest.advanceTimersByTime(1000);
  expect([[...disk.items.keys()], sessionStorage.length, (await page.listEntries()).entries.size]).toEqual([
    ["another-site"],
    0,
    0,
  ]);
});

test.each([
  [false, [false, false, true, false], 2],
  [true, [false, false, false, false], 3],
])(
  "where persistent storage is granted: %s, the advice over four games is %j",
  async (isGranted, advice, requests) => {
    const persist = jest.fn(async () => isGranted);
    Object.defineProperty(globalThis, "navigator", { value: { storage: { persist } }, configurable: true });
    const given = [];
    for (const streak of [1, 1, 2, 3]) given.push(await page.needsKeepAdvice(streak));
    expect([given, persist.mock.calls.length]).toEqual([advice, requests]);
  },
);

async function tallyOfEveryGame() {
  const tally = new Map();
  for (const record of (await page.loadHistory()).history.games) countGame(tally, record);
  return tally;
}

test("the stored tally is that of the merged games, whichever place each came to", async () => {
  const play = fc.record({
    number: fc.integer({ min: 1, max: 4 }),
    mode: fc.constantFrom("daily", "archive"),
    difficulty: fc.constantFrom("normal", "hard"),
    moves: fc.constantFrom("stare", "beget", "stare beget"),
    at: fc.nat(5),
    place: fc.constantFrom("journal", "archive", "sync"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(play, { maxLength: 8 }), async (plays) => {
      await page.deleteEverything();
      for (const { moves, at, place, ...options } of plays) {
        const record = makeRecord(gameWith("beget", moves, options), at);
        const entries = [[`game:en/mastermind/${record.number}`, record]];
        if (place === "journal") page.store.saveGame(record);
        else await page.takeEntries(entries, { isSynced: place === "sync" });
        expect(await page.loadTally()).toEqual(await tallyOfEveryGame());
      }
    }),
    { numRuns: 40 },
  );
});

test("the archive's games are counted once, and again if something else has added to them", async () => {
  await importFile(fileOf(Array.from({ length: 1100 }, (_, index) => won(index + 1))));
  expect(await page.loadTally()).toEqual(await tallyOfEveryGame());
  await importFile(fileOf([won(1101)]));
  await openPage();
  const getAll = jest.spyOn(IDBObjectStore.prototype, "getAll");
  expect((await page.loadTally()).get("won-mode daily")).toBe(1101);
  expect(getAll).not.toHaveBeenCalled();

  await (await page.openArchive()).put("games", won(1102), "en/mastermind/1102");
  await openPage();
  expect((await page.loadTally()).get("won-mode daily")).toBe(1102);
});
