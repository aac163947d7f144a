import { writeCode } from "@/lib/protocol/device-code";
import { DEVICE_ROUTES, INVITATION_MS, MOST_DEVICES, MOST_INVITATIONS } from "@/lib/protocol/devices";
import { startApi } from "@/test/api";
import { addDevice, exchange, gameEntry, joining, readAll, startSync } from "@/test/sync";
import { RATES } from "../api/rates";
import { FEATURES } from "../features";

const { invite, recovery, join, list, remove, stop, forget, forgetDevice } = DEVICE_ROUTES;
const TABLES = ["players", "devices", "vaults", "entries", "synced_devices", "device_links"];

let api;
let phone;
let invitation;
let hooks;

const spy = {
  handlers: [],
  mergePlayers: async (_, from, to) => void hooks.push(["mergePlayers", from, to]),
  forget: async (_, player) => void hooks.push(["forget", player]),
};

beforeAll(async () => {
  FEATURES.push(spy);
  api = await startApi();
});
afterAll(() => api.stop());

beforeEach(async () => {
  hooks = [];
  await api.db.deleteFrom("players").execute();
  phone = api.visitor();
  invitation = await startSync(phone);
});

const tryKey = (key, visitor = api.visitor()) => visitor.status(join, joining(key));
const countOf = async (visitor) => (await visitor.call(list, {})).devices.length;
const dump = () => Promise.all(TABLES.map((table) => api.db.selectFrom(table).selectAll().execute()));

test("a link or its code adds one device, once", async () => {
  const laptop = api.visitor();
  expect(await tryKey(` ${writeCode(invitation.code).toLowerCase().replaceAll("0", "o")}\n`, laptop)).toBe(
    200,
  );
  expect(await laptop.session()).toMatchObject({ player: (await phone.session()).player, sync: true });
  expect([await tryKey(invitation.code), await tryKey(invitation.secret)]).toEqual([410, 410]);
  expect(await laptop.call(join, joining(invitation.secret))).toEqual({ isNew: false });
  expect(await countOf(phone)).toBe(2);
});

test("a player renames their own devices, and nobody else's", async () => {
  const laptop = await addDevice(phone, api.visitor());
  const stranger = api.visitor();
  await startSync(stranger);
  const id = (await laptop.session()).device;
  const renaming = (visitor, name) => visitor.status(DEVICE_ROUTES.rename, { id, name });
  expect([
    await renaming(phone, " Kitchen\n"),
    await renaming(stranger, "Mine"),
    await renaming(laptop, " "),
  ]).toEqual([200, 404, 400]);
  const { devices } = await laptop.call(DEVICE_ROUTES.list, {});
  expect(devices.find((device) => device.id === id).name).toBe("Kitchen");
});

test("of several who use an invitation at once, one gets in", async () => {
  const statuses = await Promise.all([1, 2, 3, 4].map(() => tryKey(invitation.secret)));
  expect(statuses.sort()).toEqual([200, 410, 410, 410]);
});

test("an invitation is not used up on the device that made it, and expires", async () => {
  expect(await phone.call(join, joining(invitation.secret))).toEqual({ isNew: false });
  const second = await phone.call(invite, {});
  api.now += INVITATION_MS - 1;
  expect(await tryKey(invitation.secret)).toBe(200);
  api.now += 1;
  expect(await tryKey(second.code)).toBe(410);
  await api.sweep();
  expect(await api.db.selectFrom("device_links").selectAll().execute()).toEqual([]);
});

test("a further invitation ends only the oldest", async () => {
  const later = [];
  for (; later.length < MOST_INVITATIONS; later.push(await phone.call(invite, {}))) api.now++;
  expect([await tryKey(invitation.secret), await tryKey(later[0].secret)]).toEqual([404, 200]);
});

test("a join can be retried after a lost response, also once the players have been merged", async () => {
  const laptop = await api.visitor().enrol();
  const [request, { cookie }] = [joining(invitation.secret), laptop];
  await laptop.call(join, request);
  laptop.cookie = cookie;
  await laptop.call(join, request);
  expect(await countOf(laptop)).toBe(2);
});

test("joining with a player's only device merges all of that player's data", async () => {
  const laptop = api.visitor();
  await startSync(laptop);
  await exchange(phone, [gameEntry(1, 3), gameEntry(2)]);
  await exchange(laptop, [gameEntry(1, 2), gameEntry(3)]);
  const [from, to] = [(await laptop.session()).player, (await phone.session()).player];
  await laptop.call(join, joining(invitation.secret));
  expect(hooks).toEqual([
    ["mergePlayers", from, to],
    ["forget", from],
  ]);
  expect((await readAll(phone)).entries).toEqual([gameEntry(1, 3), gameEntry(2), gameEntry(3)]);
  expect((await dump())[0]).toHaveLength(1);
});

test("joining with one of several devices leaves the old player's data alone", async () => {
  const friend = api.visitor();
  const tablet = await addDevice(friend, api.visitor());
  await exchange(friend, [gameEntry(1)]);
  await tablet.call(join, joining(invitation.secret));
  expect([hooks, await countOf(friend), await countOf(phone)]).toEqual([[], 1, 2]);
  expect([(await readAll(friend)).entries, (await readAll(phone)).entries]).toEqual([[gameEntry(1)], []]);
});

test("a recovery link works again and again, for years, until it is replaced", async () => {
  const { secret } = await phone.call(recovery, {});
  api.now += 3 * 365 * 86_400_000;
  await api.sweep();
  expect([await tryKey(secret), await tryKey(secret)]).toEqual([200, 200]);
  const next = await phone.call(recovery, {});
  expect([await tryKey(secret), await tryKey(next.secret)]).toEqual([404, 200]);
});

test("the database has no secret", async () => {
  const { secret } = await phone.call(recovery, {});
  const stored = JSON.stringify(await dump());
  for (const text of [secret, invitation.secret, invitation.code]) expect(stored).not.toContain(text);
});

test("a removed device can do nothing, and has no way back in", async () => {
  const [laptop, request] = [api.visitor(), joining(invitation.secret)];
  await laptop.call(join, request);
  const made = [await laptop.call(invite, {}), await laptop.call(recovery, {})];
  const stream = await laptop.events();
  await phone.call(remove, { id: (await laptop.session()).device });
  await stream.ended;
  expect(await laptop.session()).toMatchObject({ lost: "removed" });
  const id = (await phone.session()).device;
  for (const visitor of [laptop, api.visitor()])
    for (const route of [invite, recovery, list, remove, stop, forget])
      expect(await visitor.status(route, { id })).toBe(401);
  for (const { secret } of made) expect(await tryKey(secret, laptop)).toBe(404);
  expect(await laptop.status(join, request)).toBe(404);
  expect(await phone.call(list, {})).toMatchObject({ devices: [{ id }], hasRecovery: false });
});

test("removing a device ends a recovery link only if that device had it", async () => {
  const { secret } = await phone.call(recovery, {});
  const [invited, recovered] = [await addDevice(phone, api.visitor()), api.visitor()];
  await phone.call(remove, { id: (await invited.session()).device });
  expect(await tryKey(secret, recovered)).toBe(200);
  await phone.call(remove, { id: (await recovered.session()).device });
  expect(await tryKey(secret)).toBe(404);
});

test("the list says which devices' removal would end the recovery link", async () => {
  const knowing = async () => (await phone.call(list, {})).devices.map(({ knowsRecovery }) => knowsRecovery);
  api.now++;
  const laptop = await addDevice(phone, api.visitor());
  expect(await knowing()).toEqual([false, false]);
  const { secret } = await phone.call(recovery, {});
  api.now++;
  await tryKey(secret);
  expect(await knowing()).toEqual([true, false, true]);
  await laptop.call(recovery, {});
  expect(await knowing()).toEqual([false, true, false]);
});

test("forgetting a device deletes its player, unless another device or a recovery link is left", async () => {
  const before = await dump();
  const [member, synced] = [await api.visitor().enrol(), api.visitor()];
  await startSync(synced);
  await exchange(synced, [gameEntry(2)]);
  for (const visitor of [member, synced]) await visitor.call(forgetDevice, {});
  expect([await dump(), hooks.length]).toEqual([before, 2]);

  await exchange(phone, [gameEntry(1)]);
  const laptop = await addDevice(phone, api.visitor());
  await phone.call(forgetDevice, {});
  const { secret } = await laptop.call(recovery, {});
  await laptop.call(forgetDevice, {});
  expect([member, synced, phone, laptop].map(({ cookie }) => cookie)).toEqual(["", "", "", ""]);
  await phone.call(join, joining(secret));
  expect([(await readAll(phone)).entries, await countOf(phone)]).toEqual([[gameEntry(1)], 1]);
});

test("forgetting a removed or unknown device, or none, only clears the cookie", async () => {
  const removed = await addDevice(phone, api.visitor());
  await phone.call(remove, { id: (await removed.session()).device });
  const before = await dump();
  for (const visitor of [removed, Object.assign(api.visitor(), { cookie: "wordherd=x" }), api.visitor()]) {
    await visitor.call(forgetDevice, {});
    expect(visitor.cookie).toBe("");
  }
  expect(await dump()).toEqual(before);
});

test("nobody removes another player's device, and two devices cannot remove each other", async () => {
  const [laptop, other] = [await addDevice(phone, api.visitor()), await api.visitor().enrol()];
  const ids = [(await phone.session()).device, (await laptop.session()).device];
  expect(await other.status(remove, { id: ids[0] })).toBe(404);
  expect([await other.status(invite, {}), await other.status(recovery, {}), await countOf(other)]).toEqual([
    403, 403, 1,
  ]);
  const statuses = await Promise.all([
    phone.status(remove, { id: ids[1] }),
    laptop.status(remove, { id: ids[0] }),
  ]);
  expect(statuses.sort()).toEqual([200, 401]);
});

test("stopping keeps the copy for another device or a recovery link", async () => {
  await exchange(phone, [gameEntry(1)]);
  const laptop = await addDevice(phone, api.visitor());
  await phone.call(stop, {});
  const { secret } = await laptop.call(recovery, {});
  await laptop.call(stop, {});
  expect([phone.cookie, laptop.cookie]).toEqual(["", ""]);
  await phone.call(join, joining(secret));
  expect((await readAll(phone)).entries).toEqual([gameEntry(1)]);
});

test("stopping the last device deletes the copy, and keeps the player", async () => {
  const { cursor } = await exchange(phone, [gameEntry(1)]);
  await phone.call(stop, {});
  expect((await dump()).map((rows) => rows.length)).toEqual([1, 1, 0, 0, 0, 0]);
  expect(await phone.session()).toMatchObject({ sync: false });
  await startSync(phone);
  expect(await exchange(phone, [], cursor)).toMatchObject({ startsOver: true, entries: [] });
});

test("deleting leaves no row of the player, and all of another's", async () => {
  const before = await dump();
  const owner = api.visitor();
  const laptop = await addDevice(owner, api.visitor());
  await exchange(owner, [gameEntry(1)]);
  await owner.call(recovery, {});
  const { player } = await owner.session();
  await owner.call(forget, {});
  expect([await dump(), hooks, owner.cookie]).toEqual([before, [["forget", player]], ""]);
  expect(await laptop.session()).toMatchObject({ lost: "unknown" });
});

test("at the device limit an invitation is refused, and a recovery link replaces the least recently used device", async () => {
  const { secret } = await phone.call(recovery, {});
  const oldest = await addDevice(phone, api.visitor());
  api.now += 86_400_000;
  for (let count = 2; count < MOST_DEVICES; count++) await tryKey(secret);
  expect(await tryKey((await phone.call(invite, {})).secret)).toBe(409);
  expect([await tryKey(secret), await countOf(phone), (await oldest.session()).lost]).toEqual([
    200,
    MOST_DEVICES,
    "removed",
  ]);
});

test("guessing is stopped, and then even the right code is not tried", async () => {
  await api.restart();
  for (let tries = 0; tries < RATES.guess.points; tries++)
    expect(await tryKey(String(tries).padStart(10, "0"))).toBe(404);
  expect(await tryKey(invitation.code)).toBe(429);
  await api.restart();
});
