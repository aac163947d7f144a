// Joining another's devices and deleting everything, as groups and races see them.
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_TOPIC } from "@/lib/protocol/groups";
import { RACE_ROUTES, RACE_TOPIC } from "@/lib/protocol/races";
import { COUNTDOWN_MS } from "@/lib/race/race";
import { startApi, type TestApi } from "@/test/api";
import { groupOf, join, makeGroup, post, sheetsOf, win } from "@/test/groups";
import { addDevice } from "@/test/sync";
import type { Visitor } from "@/test/visitor";
import { FEATURES } from "./features";

const TERMS = { locale: "en", game: "colors", rounds: 2, seconds: 120 } as const;

let api: TestApi;
let isFailing = false;
beforeAll(async () => {
  FEATURES.push({ handlers: [], forget: async () => (isFailing ? Promise.reject(new Error()) : undefined) });
  api = await startApi();
});
afterAll(() => api.stop());

/** Ada and Ben share a group and a running race, in both of which Ada has played. */
async function friends() {
  const [ada, ben] = [api.visitor(), api.visitor()];
  const group = await makeGroup(ada);
  await join(ben, group.invitation, "Ben");
  await post(ada, win(3));
  const { invitation, race } = await ada.call(RACE_ROUTES.create, { ...TERMS, name: "Ada" });
  const { id } = race;
  await ben.call(RACE_ROUTES.join, { invitation, name: "Ben" });
  await ada.call(RACE_ROUTES.go, { id, serial: 1 });
  api.now += COUNTDOWN_MS;
  await ada.call(RACE_ROUTES.move, { id, serial: 1, text: "xylyl" });
  const look = (racer: Visitor) => racer.call(RACE_ROUTES.look, { id });
  const names = async (visitor: Visitor) => ({
    group: (await groupOf(visitor, group.id)).members.map(({ name }) => name),
    race: (await look(visitor)).rows.map(({ name }) => name),
  });
  return { ada, ben, group, race: { id, invitation }, look, names };
}

/** Waits for group and race events that report a change after the given revision. */
async function hears(stream: Awaited<ReturnType<Visitor["events"]>>, group: string, seen: number) {
  while ((await stream.next(GROUP_TOPIC)).data.group !== group);
  while ((await stream.next(RACE_TOPIC)).data.revision <= seen);
}

test("a browser that joins another player keeps its membership, results and board, and their groups are notified", async () => {
  const { ada, ben, group, look, names } = await friends();
  const [laptop, cy] = [api.visitor(), api.visitor()];
  const work = await makeGroup(laptop, "Ada at work");
  await join(cy, work.invitation, "Cy");
  const [toBen, toCy, { revision }] = [await ben.events(), await cy.events(), await look(ben)];
  await addDevice(laptop, ada);
  await hears(toBen, group.id, revision);
  expect((await toCy.next(GROUP_TOPIC)).data).toEqual({ group: work.id });
  expect(await sheetsOf(cy, work.id)).toEqual(["Ada at work mastermind 359:3"]);
  for (const device of [ada, laptop]) {
    expect(await names(device)).toEqual({ group: ["Ada", "Ben"], race: ["Ada", "Ben"] });
    expect(await look(device)).toMatchObject({
      seat: 1,
      board: { boards: [{ rows: [{ spelling: "xylyl" }] }] },
    });
    expect((await groupOf(device, group.id)).invitation).toBe(group.invitation);
  }
});

test("merged players become one member of a shared group and race, and the others are notified", async () => {
  const { ada, ben, group, race, look, names } = await friends();
  const laptop = api.visitor();
  await join(laptop, group.invitation, "Laptop");
  await laptop.call(RACE_ROUTES.join, { invitation: race.invitation, name: "Laptop" });
  const [toBen, { revision }] = [await ben.events(), await look(ben)];
  await addDevice(ada, laptop);
  await hears(toBen, group.id, revision);
  expect(await names(ben)).toEqual({ group: ["Ada", "Ben"], race: ["Ada", "Ben"] });
});

test("a player who deletes everything disappears at once, and the race is deleted with its last racer", async () => {
  const { ada, ben, group, race, look, names } = await friends();
  const [toBen, { revision }] = [await ben.events(), await look(ben)];
  await ada.call(DEVICE_ROUTES.forget, {});
  await hears(toBen, group.id, revision);
  expect(await names(ben)).toEqual({ group: ["Ben"], race: ["Ben"] });
  expect(await sheetsOf(ben, group.id)).toEqual([]);
  await ben.call(DEVICE_ROUTES.forget, {});
  expect(await api.db.selectFrom("races").select("id").where("id", "=", race.id).execute()).toEqual([]);
});

test("a deletion that fails changes nothing, and sends no event", async () => {
  const { ada, ben, group, names } = await friends();
  const toBen = await ben.events();
  isFailing = true;
  expect(await ada.status(DEVICE_ROUTES.forget, {})).toBe(503);
  isFailing = false;
  await post(ada, win(2, { game: "colors" }));
  const { you } = await groupOf(ada, group.id);
  expect((await toBen.next(GROUP_TOPIC)).data).toEqual({ group: group.id, member: you });
  expect(await names(ben)).toEqual({ group: ["Ada", "Ben"], race: ["Ada", "Ben"] });
});
