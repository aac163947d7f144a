// A friend who joined in a chat app's browser, and plays in their usual one.
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_ROUTES as R } from "@/lib/protocol/groups";
import { startApi, type TestApi } from "@/test/api";
import { DAY, groupOf, groupsOf, join, makeGroup, post, sheetsOf, win } from "@/test/groups";
import { addDevice, exchange, gameEntry, joining, readAll, startSync } from "@/test/sync";
import type { Visitor } from "@/test/visitor";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

/** Eve joined two days ago in the chat's browser, and played there once. */
async function family() {
  const [ada, chat, usual] = [api.visitor(), api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(ada, "Ada", DAY - 2);
  const eve = await join(chat, invitation, "Eve", DAY - 2);
  await post(chat, win(3, { number: DAY - 2 }));
  const names = async () => (await groupOf(ada, id)).members.map(({ name }) => name);
  async function comeBack(visitor = usual, name = "eve") {
    await visitor.call(R.joinGroup, { invitation, name, day: DAY, isReturning: true });
    return (await groupOf(visitor, id)).you;
  }
  return { ada, chat, usual, id, invitation, eve, names, comeBack };
}

const linkFrom = async (maker: Visitor) => ({
  ...joining((await startSync(maker)).secret),
  keepsDevices: true,
});
const newRecovery = async (visitor: Visitor) => (await visitor.call(DEVICE_ROUTES.recovery, {})).secret;

describe("the link for another browser", () => {
  test.each([
    ["is new", false, false],
    ["has joined as Eve 2", true, false],
    ["syncs", false, true],
    ["syncs and has joined as Eve 2", true, true],
  ])("makes one member with all their days, if that browser %s", async (_, hasJoined, syncs) => {
    const { ada, chat, usual, id, invitation, names } = await family();
    const laptop = syncs ? await addDevice(usual, api.visitor()) : usual;
    if (hasJoined) await join(usual, invitation, "Eve");
    const link = await linkFrom(chat);
    expect(await usual.call(DEVICE_ROUTES.join, link)).toEqual({ isNew: true });
    expect(await usual.call(DEVICE_ROUTES.join, link)).toEqual({ isNew: false });
    await post(laptop, win(4, { number: DAY - 1 }));
    await post(chat, win(2));
    expect(await names()).toEqual(["Ada", "Eve"]);
    expect(await sheetsOf(ada, id)).toEqual([`Eve mastermind ${DAY - 2}:342`]);
    expect((await usual.call(DEVICE_ROUTES.list, {})).devices).toHaveLength(syncs ? 3 : 2);
    expect(await api.visitor().status(DEVICE_ROUTES.join, joining(link.key))).toBe(410);
  });

  test("keeps the devices and recovery links of both, and ends the maker's other invitations", async () => {
    const { chat, usual } = await family();
    const tablet = await addDevice(chat, api.visitor());
    await startSync(usual);
    await exchange(usual, [gameEntry(1)]);
    const recoveries = [await newRecovery(chat), await newRecovery(usual)];
    const spare = await linkFrom(chat);
    await usual.call(DEVICE_ROUTES.join, await linkFrom(chat));
    expect(await tablet.playerId()).toBe(await usual.playerId());
    expect(await exchange(chat)).toMatchObject({ startsOver: true, entries: [gameEntry(1)] });
    expect(await api.visitor().status(DEVICE_ROUTES.join, spare)).toBe(404);
    const tries = () =>
      Promise.all(recoveries.map((key) => api.visitor().status(DEVICE_ROUTES.join, joining(key))));
    expect(await tries()).toEqual([200, 200]);
    await newRecovery(usual);
    expect(await tries()).toEqual([404, 404]);
  });
});

describe("a taken name", () => {
  test("is reported, however it is written", async () => {
    const { usual, invitation } = await family();
    const isTaken = async (name: string) =>
      (await usual.call(R.readInvitation, { invitation, name })).isTaken;
    expect([await isTaken(" E V\u200dE"), await isTaken("Eva")]).toEqual([true, false]);
  });

  test("gives nothing until the owner accepts the claim, which only those concerned see", async () => {
    const { ada, chat, usual, id, invitation, eve, names, comeBack } = await family();
    const cy = api.visitor();
    await join(cy, invitation, "Cy");
    const member = await comeBack();
    const claims = async (visitor: Visitor) => (await groupOf(visitor, id)).members.at(-1)?.claims;
    expect(await Promise.all([ada, chat, usual, cy].map(claims))).toEqual([eve, eve, eve, undefined]);
    for (const asker of [usual, chat, cy])
      expect(await asker.status(R.acceptClaim, { id, member, claims: eve })).toBe(403);
    expect(await cy.status(R.dismissClaim, { id, member })).toBe(403);
    await chat.call(R.dismissClaim, { id, member });
    expect(await ada.status(R.acceptClaim, { id, member, claims: eve })).toBe(409);
    expect(await names()).toEqual(["Ada", "Eve", "Cy", "eve 2"]);
    expect((await usual.call(R.readHeld, {})).sheets).toEqual([]);
  });

  test("an accepted claim brings the name and the group's days, but no history, device or other group", async () => {
    const { ada, chat, usual, id, eve, names, comeBack } = await family();
    const work = await makeGroup(chat, "Eve", DAY - 5);
    await post(chat, win(1, { number: DAY - 5 }), win(1, { game: "colors", hinted: true }));
    await startSync(chat);
    await exchange(chat, [gameEntry(1)]);
    await ada.call(R.acceptClaim, { id, member: await comeBack(), claims: eve });
    expect(await usual.call(R.readHeld, {})).toMatchObject({
      firstDay: DAY - 2,
      groups: [{ id }],
      sheets: [{ game: "mastermind", days: `${DAY - 2}:3`, hinted: "" }],
    });
    expect(await names()).toEqual(["Ada", "Eve"]);
    await startSync(usual);
    expect((await readAll(usual)).entries).toEqual([]);
    expect((await groupsOf(chat)).map((group) => group.id)).toEqual([work.id]);
    expect(await sheetsOf(chat, work.id)).toEqual([`Eve mastermind ${DAY - 5}:1..3`]);
  });

  test("nobody becomes the owner by a claim, and the owner accepts only the claim that they saw", async () => {
    const { ada, usual, id, eve, comeBack } = await family();
    const { owner } = await groupOf(ada, id);
    const member = await comeBack(usual, "Ada");
    expect(await ada.status(R.acceptClaim, { id, member, claims: owner })).toBe(409);
    expect(await ada.status(R.acceptClaim, { id, member, claims: eve })).toBe(409);
    await usual.call(R.claimMember, { id, member: eve });
    expect(await ada.status(R.acceptClaim, { id, member, claims: eve })).toBe(200);
  });
});
