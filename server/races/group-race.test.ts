import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { GROUP_RACE_TOPIC, RACE_ROUTES as R } from "@/lib/protocol/races";
import { COUNTDOWN_MS } from "@/lib/race/race";
import { startApi, type TestApi } from "@/test/api";
import { family } from "@/test/groups";
import { DESERTED_MS } from "./group-race";

const TERMS = { locale: "en", game: "colors", rounds: 1, seconds: 60 };

let api: TestApi;
beforeAll(async () => void (api = await startApi({ rateScale: 10 })));
afterAll(() => api.stop());

async function racingFamily() {
  const { id, ada, ben, cy } = await family(api);
  const start = (member) => member.call(R.enterGroupRace, { id, ...TERMS });
  const seenBy = async (member) => (await member.call(R.readGroupRace, { id })).race;
  return { id, ada, ben, cy, start, seenBy };
}

test("any member starts a race, and the others hear of it until it is finished", async () => {
  const { ada, ben, cy, start, seenBy } = await racingFamily();
  expect(await seenBy(cy)).toBeUndefined();
  const toCy = await cy.events();
  const { invitation } = await start(ben);
  await toCy.next(GROUP_RACE_TOPIC);
  expect(await seenBy(cy)).toMatchObject({ ...TERMS, invitation, names: ["Ben"], isIn: false });

  const { id } = await ada.call(R.join, { invitation, name: "Ada" });
  await toCy.next(GROUP_RACE_TOPIC);
  expect(await seenBy(ada)).toMatchObject({ names: ["Ben", "Ada"], isIn: true });

  await ben.call(R.go, { id, serial: 1 });
  api.now += COUNTDOWN_MS + 60_000;
  await ben.call(R.look, { id });
  await toCy.next(GROUP_RACE_TOPIC);
  expect(await seenBy(cy)).toBeUndefined();
  expect((await start(cy)).invitation).not.toBe(invitation);
});

test("members who start at once end in one race", async () => {
  const { ada, ben, cy, start, seenBy } = await racingFamily();
  const entered = await Promise.all([ada, ben, cy, ada].map(start));
  expect(new Set(entered.map(({ invitation }) => invitation)).size).toBe(1);
  expect((await seenBy(ada)).names.sort()).toEqual(["Ada", "Ben", "Cy"]);
});

test("a race that everybody has deserted is no longer offered", async () => {
  const { ada, ben, start, seenBy } = await racingFamily();
  await start(ada);
  api.now += DESERTED_MS - 1;
  expect(await seenBy(ben)).toBeDefined();
  api.now += 1;
  expect(await seenBy(ben)).toBeUndefined();
});

test("only members see or start a group's race", async () => {
  const { id, ada, ben, start, seenBy } = await racingFamily();
  await start(ada);
  await ben.call(GROUP_ROUTES.leaveGroup, { id });
  const outsiders = [
    [api.visitor(), 401],
    [await api.visitor().enrol(), 404],
    [ben, 404],
  ];
  for (const [outsider, status] of outsiders) {
    expect(await outsider.status(R.readGroupRace, { id })).toBe(status);
    expect(await outsider.status(R.enterGroupRace, { id, ...TERMS })).toBe(status);
  }
  expect((await seenBy(ada)).names).toEqual(["Ada"]);
});

test("it goes when its only racer deletes everything", async () => {
  const { id, ada, ben, start } = await racingFamily();
  await start(ben);
  await ben.call(DEVICE_ROUTES.forget, {});
  expect(await ada.call(R.readGroupRace, { id })).toEqual({});
  expect(await api.db.selectFrom("group_races").selectAll().where("group_id", "=", id).execute()).toEqual([]);
});
