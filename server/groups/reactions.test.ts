import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_LIMITS, GROUP_ROUTES as R, GROUP_TOPIC, type Reaction } from "@/lib/protocol/groups";
import { startApi, type TestApi } from "@/test/api";
import { DAY, family, groupOf, join, makeGroup, post, win } from "@/test/groups";
import { addDevice } from "@/test/sync";
import type { Visitor } from "@/test/visitor";
import { groups } from "./feature";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

/** Ben has a result, and Cy has clapped for it. */
async function applause() {
  const { id, invitation, ada, ben, cy, benId, cyId } = await family(api);
  await post(ben, win(3));
  const result = { id, member: benId, locale: "en", game: "mastermind", day: DAY } as const;
  const react = (who: Visitor, emoji?: Reaction) => who.call(R.react, { ...result, emoji });
  await react(cy, "👏");
  const shown = async () =>
    (await groupOf(ada, id)).members.flatMap(({ results }) => results[0]?.reactions ?? []);
  const stored = () =>
    api.db.selectFrom("reactions").select("emoji").where("target_id", "=", benId).execute();
  return { ada, ben, cy, id, invitation, benId, cyId, result, react, shown, stored };
}

test("a member has one reaction to a result, which they can change and take back, and the others hear of it", async () => {
  const { ada, ben, cy, id, benId, cyId, result, react, shown } = await applause();
  const toBen = await ben.events();
  await react(ada, "🔥");
  expect((await toBen.next(GROUP_TOPIC)).data).toEqual({ group: id, member: benId });
  expect((await shown()).sort()).toEqual(["👏", "🔥"]);
  await react(cy, "🔥");
  await react(cy, "🔥");
  expect(await shown()).toEqual(["🔥"]);
  await react(ada);
  expect(await ben.call(R.readReactions, { ...result, day: String(DAY) })).toEqual({
    reactions: [{ member: cyId, emoji: "🔥" }],
  });
});

test("only a fixed emoji, on another member's result that the group sees, is taken", async () => {
  const { ben, cy, invitation, result, shown } = await applause();
  await post(ben, win(2, { game: "colors", hinted: true }));
  const late = api.visitor();
  await makeGroup(late, "Dee", DAY - 1);
  await post(late, win(2, { number: DAY - 1 }));
  const member = await join(late, invitation, "Dee");
  const changes = [{ emoji: "💩" }, { game: "colors" }, { game: "herd" }, { member, day: DAY - 1 }];
  const statuses = [await ben.status(R.react, { ...result, emoji: "🔥" })];
  for (const change of changes)
    statuses.push(await cy.status(R.react, { ...result, emoji: "🔥", ...change }));
  expect(statuses).toEqual([400, 400, 404, 404, 404]);
  expect(await shown()).toEqual(["👏"]);
});

test("a reaction stays in its group", async () => {
  const { ben } = await applause();
  const { id } = await makeGroup(ben, "Ben");
  expect((await groupOf(ben, id)).members[0].results).toEqual([
    { locale: "en", game: "mastermind", tries: 3 },
  ]);
});

type Applause = Awaited<ReturnType<typeof applause>>;

test.each<[string, (group: Applause) => Promise<unknown>]>([
  ["its maker leaves", ({ cy, id }) => cy.call(R.leaveGroup, { id })],
  ["its maker deletes everything", ({ cy }) => cy.call(DEVICE_ROUTES.forget, {})],
  ["the result's member is removed", ({ ada, id, benId }) => ada.call(R.removeMember, { id, member: benId })],
  ["the result's player deletes everything", ({ ben }) => ben.call(DEVICE_ROUTES.forget, {})],
  ["the result turns out to be hinted", ({ ben }) => post(ben, win(3, { hinted: true }))],
  ["the two turn out to be one player", ({ ben, cy }) => addDevice(ben, cy)],
  [
    "it is a week old",
    async () => groups.sweep?.(api.db, api.now + GROUP_LIMITS.reactionDays * 86_400_000 + 1),
  ],
])("a reaction is deleted when %s", async (_, act) => {
  const group = await applause();
  expect(await group.stored()).toHaveLength(1);
  await act(group);
  expect(await group.stored()).toEqual([]);
});

test.each(["ben", "cy"] as const)(
  "a reaction stays when %s becomes one with another member",
  async (name) => {
    const group = await applause();
    const laptop = api.visitor();
    await join(laptop, group.invitation, "Laptop");
    await addDevice(laptop, group[name]);
    expect(await group.shown()).toEqual(["👏"]);
  },
);
