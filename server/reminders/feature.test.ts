import path from "node:path";
import { translator } from "@/catalog/strings";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { REMINDER_ROUTES } from "@/lib/protocol/reminders";
import { startApi, type TestApi } from "@/test/api";
import { wordherd } from "@/test/command";
import { startPushService, type PushService } from "@/test/push-service";
import { addDevice, exchange, gameEntry } from "@/test/sync";
import { UNUSED_MS } from "./feature";
import { RETRY_MS } from "./sending";

const { readKey, save, remove } = REMINDER_ROUTES;
const TODAY = 359;

let api: TestApi;
let service: PushService;
beforeAll(async () => {
  service = await startPushService();
  api = await startApi({ pushServices: [service.origin] });
});
beforeEach(async () => {
  api.now = Date.parse("2026-12-25T12:00Z");
  await api.db.deleteFrom("reminders").execute();
});
afterAll(async () => {
  service.stop();
  await api.stop();
});

/** A reminder at 18:00 UTC. `change` saves it again, as its browser does. */
async function subscribe(fields = {}, visitor = api.visitor()) {
  const { key: serverKey } = await visitor.call(readKey, {});
  const subscription = service.subscribe(serverKey);
  const usual = { serverKey, host: "words.example", locale: "en", time: "18:00", zone: "UTC", playedDay: 0 };
  const input = { ...subscription.fields, ...usual, ...fields };
  await visitor.call(save, input);
  return Object.assign(subscription, {
    input,
    change: (more) => visitor.call(save, Object.assign(input, more)),
  });
}

/** Lets the server send at each of these moments, in UTC. Returns those at which the subscription got a message. */
async function remindedAt({ messages }, ...moments: string[]) {
  const reminded = [];
  for (const moment of moments) {
    const before = messages.length;
    api.now = Date.parse(`${moment.length > 5 ? moment : `2026-12-25T${moment}`}Z`);
    await api.remind();
    reminded.push(...messages.slice(before).map(() => moment));
  }
  return reminded;
}

const stored = async () => (await api.db.selectFrom("reminders").select("id").execute()).length;

test("two instances make one key, and send each reminder once, in its language", async () => {
  const other = await startApi(
    { pushServices: [service.origin], clock: () => api.now },
    { ...api.scratch, remove: async () => {} },
  );
  const keys = await Promise.all([api, other].map((each) => each.visitor().call(readKey, {})));
  expect(keys[0]).toEqual(keys[1]);
  const visitor = api.visitor();
  const all = await Promise.all(Array.from({ length: 70 }, () => subscribe({ locale: "he" }, visitor)));
  api.now = Date.parse("2026-12-25T18:00Z");
  await Promise.all([api.remind(), other.remind()]);
  await other.stop();
  const body = translator("he")("reminder.message");
  for (const { messages } of all)
    expect(messages).toEqual([{ title: "Wordherd", body, lang: "he", dir: "rtl", path: "he/today" }]);
  expect(visitor.cookie).toBe("");
});

test("it is worded in the interface's language, if the site has that, and opens the puzzle's", async () => {
  const [mixed, unknown, reset] = [
    await subscribe({ ui: "he" }),
    await subscribe({ ui: "../xx" }),
    await subscribe({ ui: "he" }),
  ];
  await reset.change({ ui: undefined });
  await remindedAt(mixed, "18:00");
  const body = translator("he")("reminder.message");
  expect(mixed.messages).toMatchObject([{ body, lang: "he", dir: "rtl", path: "en/today" }]);
  for (const { messages } of [unknown, reset]) expect(messages).toMatchObject([{ lang: "en", dir: "ltr" }]);
});

test("it keeps its local time across a clock change", async () => {
  api.now = Date.parse("2027-03-27T00:00Z");
  const reminder = await subscribe({ time: "09:00", zone: "Europe/Berlin" });
  const moments = ["27T07:00", "27T08:00", "28T06:59", "28T07:00", "28T08:00"].map((it) => `2027-03-${it}`);
  expect(await remindedAt(reminder, ...moments)).toEqual([moments[1], moments[3]]);
});

test("a new time zone moves it without repeating a day, and a new time may repeat one", async () => {
  const reminder = await subscribe();
  expect(await remindedAt(reminder, "17:59", "18:00", "18:01")).toEqual(["18:00"]);
  await reminder.change({ zone: "America/New_York" });
  expect(await remindedAt(reminder, "23:00", "2026-12-26T18:00", "2026-12-26T23:00")).toEqual([
    "2026-12-26T23:00",
  ]);
  await reminder.change({ time: "19:00" });
  expect(await remindedAt(reminder, "2026-12-27T00:00")).toHaveLength(1);
});

test("saving it again neither loses nor repeats a reminder that is due", async () => {
  const reminder = await subscribe();
  api.now = Date.parse("2026-12-25T18:02Z");
  await reminder.change({});
  expect(await remindedAt(reminder, "18:02")).toHaveLength(1);
  await reminder.change({});
  expect(await remindedAt(reminder, "18:02")).toEqual([]);
});

test("a played day is skipped, without sync too, but a clock that is far ahead silences nothing", async () => {
  const [played, ahead] = [await subscribe({ playedDay: TODAY }), await subscribe({ playedDay: 9999 })];
  expect(await remindedAt(played, "18:00", "2026-12-26T18:00")).toEqual(["2026-12-26T18:00"]);
  expect(ahead.messages).toHaveLength(2);
});

test("a day finished on another synced device, in any language, is skipped, and one only begun is not", async () => {
  const phone = api.visitor();
  const laptop = await addDevice(phone, api.visitor());
  const reminder = await subscribe({}, phone);
  await exchange(laptop, [gameEntry(TODAY, 3, api.now, "fi"), gameEntry(TODAY + 1, 2)]);
  expect(await remindedAt(reminder, "18:00", "2026-12-26T18:00")).toEqual(["2026-12-26T18:00"]);
});

test("after downtime it is at most an hour late, and never comes on the next day", async () => {
  const reminder = await subscribe();
  expect(await remindedAt(reminder, "19:00", "2026-12-29T18:45", "2026-12-29T18:46")).toEqual([
    "2026-12-29T18:45",
  ]);
  expect(reminder.keepSeconds).toBe(15 * 60);
  await reminder.change({ time: "23:50" });
  expect(await remindedAt(reminder, "2026-12-30T00:01", "2026-12-30T23:50")).toEqual(["2026-12-30T23:50"]);
  expect(reminder.keepSeconds).toBe(10 * 60);
});

test("a dead subscription is dropped, a redirect is not followed, silence ends, and only a busy service is tried again", async () => {
  const target = await subscribe({ time: "06:00" });
  const all = [];
  for (const answer of [404, 410, 307, "nothing", 503])
    all.push(Object.assign(await subscribe(), { answer, location: target.fields.endpoint }));
  await remindedAt(target, "18:00");
  expect([await stored(), target.requests]).toEqual([4, 0]);
  for (const each of all) each.answer = 201;
  for (let count = 0; count < 2; count++) {
    api.now += RETRY_MS;
    await api.remind();
  }
  expect(all.map(({ requests }) => requests)).toEqual([1, 1, 1, 1, 2]);
});

test("a service that the host no longer lists gets nothing", async () => {
  const reminder = await subscribe();
  const other = await startApi({ pushServices: [] }, { ...api.scratch, remove: async () => {} });
  other.now = Date.parse("2026-12-25T18:00Z");
  await other.remind();
  await other.stop();
  expect(reminder.requests).toBe(0);
});

test("bad input is refused, and a closed server takes no stranger's new reminder", async () => {
  const { input } = await subscribe();
  const statusOf = (change, server = api) => server.visitor().status(save, { ...input, ...change });
  expect(await statusOf({ endpoint: "https://push.invalid/a" })).toBe(403);
  expect(await statusOf({ serverKey: input.p256dh })).toBe(409);
  for (const change of [
    { time: "24:00" },
    { zone: "Mars/Olympus" },
    { locale: "xx" },
    { host: "[" },
    { p256dh: "B".repeat(87) },
  ])
    expect(await statusOf(change)).toBe(400);
  const closed = await startApi(
    { pushServices: [service.origin], isClosed: true },
    { ...api.scratch, remove: async () => {} },
  );
  expect([await statusOf({}, closed), await statusOf({ endpoint: `${service.origin}/a` }, closed)]).toEqual([
    200, 403,
  ]);
  await closed.stop();
  expect(await stored()).toBe(1);
});

test("it ends when turned off, with its device, with its player, and after a long absence", async () => {
  const phone = api.visitor();
  const laptop = await addDevice(phone, api.visitor());
  const [{ input }] = [
    await subscribe(),
    await subscribe({}, phone),
    await subscribe({}, laptop),
    await subscribe(),
  ];
  await api.visitor().call(remove, { endpoint: input.endpoint });
  expect(await stored()).toBe(3);
  await phone.call(DEVICE_ROUTES.remove, { id: (await laptop.session()).device });
  expect(await stored()).toBe(2);
  await phone.call(DEVICE_ROUTES.forget, {});
  api.now += UNUSED_MS;
  await api.sweep();
  expect(await stored()).toBe(1);
  api.now++;
  await api.sweep();
  expect(await stored()).toBe(0);
});

test("a restore keeps the key and the reminders, but none that was turned off, and sends none again", async () => {
  api.now = Date.now() - 10 * 60_000;
  const time = new Date(api.now).toISOString().slice(11, 16);
  const [kept, ended] = [await subscribe({ time }), await subscribe({ time })];
  const file = path.join(api.scratch.folder, "backup.db");
  expect(wordherd(["backup", file], "", api.scratch.env).status).toBe(0);
  await api.visitor().call(remove, { endpoint: ended.input.endpoint });
  await api.remind();
  expect(wordherd(["restore", "--force", file], "", api.scratch.env).status).toBe(0);
  expect(wordherd("data", "", api.scratch.env).out).toMatch(/^reminders\t1\t/m);
  await api.remind();
  expect(kept.messages).toHaveLength(1);
  api.now += 86_400_000;
  await api.remind();
  expect([kept.messages.length, ended.requests]).toEqual([2, 0]);
});
