// The real engine against the real API, with everything going wrong that can.
import fc from "fast-check";
import { tombstoneFor, superseding } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { stampedChange } from "@/lib/history/preferences";
import { ApiError } from "@/lib/protocol/api-error";
import { SYNC_LIMITS, SYNC_ROUTES } from "@/lib/protocol/sync";
import { kindOf, mergeEntries, mergeEntry, isPortable } from "@/lib/transfer/entries";
import { startApi } from "@/test/api";
import { FakeStorage, journalOn } from "@/test/fake-storage";
import { addDevice, gameEntry, readAll, startSync } from "@/test/sync";
import { Engine } from "./engine";
import { SyncState } from "./sync-state";

const TABLES = ["vaults", "entries"];

let api;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

class Device {
  /** What becomes of the next requests. */
  faults = [];
  requests = [];
  late = [];

  constructor(visitor, clock = 0) {
    Object.assign(this, { visitor, clock });
    this.wipe();
  }

  wipe() {
    Object.assign(this, { disk: new FakeStorage(), archive: new Map(), outbox: new Set() });
    this.reload();
  }

  reload() {
    this.journal = journalOn(this.disk);
    this.state = new SyncState(this.journal);
    this.state.open();
    const archive = {
      keys: async () => [...this.outbox],
      read: async (keys) => keys.map((key) => [key, this.archive.get(key)]),
      fill: async () => void (this.outbox = new Set(this.archive.keys())),
      settle: async (entries) => {
        for (const [key, value] of entries)
          if (canonical(this.archive.get(key)) === canonical(value)) this.outbox.delete(key);
      },
    };
    const take = async (entries) =>
      entries.every(([key, value]) => {
        if (key.startsWith("game:")) this.archive.set(key, mergeEntry(key, this.archive.get(key), value));
        return (key.startsWith("game:") && !this.journal.get(key)) || this.write([key, value]);
      });
    this.tabs = [0, 1].map(() => new Engine({ state: this.state, archive, take, send: this.send }));
  }

  send = async (request) => {
    const fault = this.faults.shift();
    const deliver = () => this.visitor.call(SYNC_ROUTES.exchange, request);
    this.requests.push(request);
    if (fault === "late") this.late.push(deliver);
    if (fault === "dropped" || fault === "late") throw new ApiError("offline");
    const answer = await deliver();
    if (fault === "repeated") await deliver();
    if (fault === "unanswered") throw new ApiError("offline");
    return answer;
  };

  write([key, value]) {
    return this.journal.write(kindOf(key), key, value);
  }

  addToArchive([key, value]) {
    this.archive.set(key, mergeEntry(key, this.archive.get(key), value));
    this.outbox.add(key);
  }

  entries() {
    const recent = this.journal.keys().map((key) => [key, this.journal.get(key)]);
    return mergeEntries([...recent, ...this.archive].filter(isPortable));
  }

  sync(tab = 0) {
    this.tabs[tab].expectNews();
    return this.tabs[tab].run().catch((error) => {
      if (error.code !== "offline") throw error;
      return error.code;
    });
  }
}

async function devicesWithClocks(...clocks) {
  const first = api.visitor();
  await startSync(first);
  const visitors = [first];
  while (visitors.length < clocks.length) visitors.push(await addDevice(first, api.visitor()));
  return visitors.map((visitor, index) => new Device(visitor, clocks[index]));
}

async function backUp() {
  const backup = [];
  for (const table of TABLES) backup.push(await api.db.selectFrom(table).selectAll().execute());
  return async () => {
    await api.db.deleteFrom("vaults").execute();
    for (const [index, rows] of backup.entries())
      if (rows.length > 0) await api.db.insertInto(TABLES[index]).values(rows).execute();
  };
}

const textOf = (entries) => canonical(Object.fromEntries(entries));

const ACTIONS = {
  move: (device, { number, size }) => device.write(gameEntry(number, size)),
  finish: (device, { number, size }, now) => device.write(gameEntry(number, size, now)),
  import: (device, { number, size }, now) => device.addToArchive(gameEntry(number + 5, size, now)),
  compactJournal(device) {
    for (const key of device.journal.keys("game:")) {
      device.addToArchive([key, device.journal.get(key)]);
      device.disk.removeItem(`wordherd:${key}`);
    }
  },
  prefer(device, { size }, now) {
    const change = stampedChange(
      device.journal.get("preferences"),
      { theme: size % 2 ? "dark" : "light" },
      now,
    );
    if (change) device.write(["preferences", change]);
  },
  add: (device, { size }) =>
    device.write(["future:a", superseding(device.journal.get("future:a"), { version: 1, size })]),
  remove: (device) => device.write(["future:a", tombstoneFor(device.journal.get("future:a"))]),
  sync: (device) => device.sync(),
  bothTabs: (device) => Promise.all([device.sync(0), device.sync(1)]),
  deliverLate: (device) => device.late.pop()?.(),
  async close(device) {
    await device.visitor.call(SYNC_ROUTES.exchange, device.tabs[0].lastRequest(50_000));
    device.reload();
  },
};

const anyStep = fc.record({
  action: fc.oneof(
    { weight: 5, arbitrary: fc.constant("sync") },
    { weight: 12, arbitrary: fc.constantFrom(...Object.keys(ACTIONS)) },
    { weight: 2, arbitrary: fc.constantFrom("backUp", "restore", "wipe") },
  ),
  device: fc.nat(2),
  number: fc.integer({ min: 1, max: 12 }),
  size: fc.integer({ min: 1, max: 6 }),
  fault: fc.constantFrom("none", "none", "none", "dropped", "unanswered", "repeated", "late"),
});

test("every device ends equal, with all that was played", async () => {
  const steps = fc.array(anyStep, { minLength: 70, maxLength: 70 });
  const simulation = fc.asyncProperty(steps, async (plan) => {
    await api.db.deleteFrom("players").execute();
    const devices = await devicesWithClocks(0, -400 * 86_400_000, 3_600_000);
    const backups = [await backUp()];
    const written = [];
    for (const [index, { action, fault, ...step }] of plan.entries()) {
      const device = devices[step.device];
      device.faults = [fault];
      await ACTIONS[action]?.(device, step, api.now + device.clock + index);
      if (action === "backUp") backups.push(await backUp());
      if (action === "restore") await backups[step.number % backups.length]();
      if (index === 35) await api.restart();
      // What only the server has is rightly lost with a restore, so a second device has it first.
      if (action === "wipe" && (await device.sync()) === "saved") {
        const other = Object.assign(devices[(step.device + 1) % 3], { faults: [] });
        await other.sync();
        device.wipe();
      }
      written.push(...device.entries());
    }
    for (const device of [...devices, ...devices]) {
      device.faults = [];
      expect(await device.sync()).toBe("saved");
    }
    const expected = textOf(mergeEntries(written));
    for (const device of devices) expect(textOf(device.entries())).toBe(expected);
    expect(textOf((await readAll(devices[0].visitor)).entries)).toBe(expected);
  });
  await fc.assert(simulation, { numRuns: 8, endOnFailure: true });
}, 120_000);

test("a restore is noticed even after the server has counted past the device's cursor", async () => {
  const [phone, laptop] = await devicesWithClocks(0, 0);
  for (const device of [phone, laptop]) await device.sync();
  const restore = await backUp();
  phone.write(gameEntry(1, 2, 1));
  await phone.sync();
  await restore();
  for (const number of [2, 3, 4]) laptop.write(gameEntry(number));
  for (const device of [laptop, phone, laptop]) await device.sync();
  expect([phone.entries().size, laptop.entries().size]).toEqual([4, 4]);
});

test("a history goes in batches, and afterwards only what changed", async () => {
  const [phone, laptop] = await devicesWithClocks(0, 0);
  for (let number = 1; number <= 2600; number++) phone.addToArchive(gameEntry(number, 3, number));
  for (const device of [phone, laptop]) expect(await device.sync()).toBe("saved");
  expect(laptop.entries().size).toBe(2600);
  expect(laptop.requests.flatMap(({ entries }) => entries)).toEqual([]);
  phone.requests = [];
  phone.write(gameEntry(2601));
  await phone.tabs[0].run();
  phone.tabs[0].expectNews(phone.state.cursor.split(".")[1]);
  await phone.tabs[0].run();
  expect(phone.requests.map(({ entries }) => entries)).toEqual([[gameEntry(2601)]]);
});

test("an entry that is too large or damaged holds no other back", async () => {
  const [phone] = await devicesWithClocks(0);
  phone.write(["future:large", { version: 1, text: "x".repeat(SYNC_LIMITS.batchBytes) }]);
  for (let number = 1; number <= 1100; number++) phone.addToArchive([gameEntry(number)[0], "damaged"]);
  phone.addToArchive(gameEntry(2000));
  expect(await phone.sync()).toBe("limit");
  expect((await readAll(phone.visitor)).entries).toEqual([gameEntry(2000)]);
});

test("a device with no room says so, still sends its moves, and catches up later", async () => {
  const [phone, laptop] = await devicesWithClocks(0, 0);
  const pack = ["future:pack", { version: 1 }];
  laptop.write(pack);
  await laptop.sync();
  phone.disk.full = true;
  phone.write(gameEntry(1));
  expect(await phone.sync()).toBe("storage");
  phone.disk.full = false;
  phone.reload();
  expect(await phone.sync()).toBe("saved");
  expect([...phone.entries()]).toEqual([pack, gameEntry(1)]);
});

test("an answer that comes after sync was stopped is dropped", async () => {
  const [phone, laptop] = await devicesWithClocks(0, 0);
  laptop.write(gameEntry(1));
  await laptop.sync();
  const running = phone.sync();
  phone.state.close();
  expect([await running, phone.entries().size, phone.disk.length]).toEqual(["stopped", 0, 0]);
});
