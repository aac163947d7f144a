import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_LIMITS, GROUP_ROUTES as R, GROUP_TOPIC } from "@/lib/protocol/groups";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { startApi, type TestApi } from "@/test/api";
import { DAY, family, groupOf, groupsOf, join, makeGroup, post, sheetsOf, win } from "@/test/groups";
import type { Visitor } from "@/test/visitor";
import { newId, newSecret } from "../api/secrets";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

const namesIn = async (visitor: Visitor, id: string) =>
  (await groupOf(visitor, id)).members.map(({ name }) => name);
const rowsOf = (id: string) => api.db.selectFrom("groups").selectAll().where("id", "=", id).execute();

/** The statuses of the owner's routes and then of a member's, on one group and member. */
async function statuses(visitor: Visitor, id: string, member: string) {
  const result = { id, member, locale: "en", game: "mastermind" } as const;
  return {
    owner: [
      await visitor.status(R.renameGroup, { id, title: "Mine" }),
      await visitor.status(R.renewInvitation, { id }),
      await visitor.status(R.setInviting, { id, membersInvite: false }),
      await visitor.status(R.takeOver, { id }),
      await visitor.status(R.acceptClaim, { id, member, claims: member }),
      await visitor.status(R.handOver, { id, member }),
      await visitor.status(R.removeMember, { id, member }),
    ],
    member: [
      await visitor.status(R.readSheets, { id, locale: "en" }),
      await visitor.status(R.readGuesses, { id, member, locale: "en", game: "mastermind", day: String(DAY) }),
      await visitor.status(R.react, { ...result, day: DAY, emoji: "👏" }),
      await visitor.status(R.readReactions, { ...result, day: String(DAY) }),
      await visitor.status(R.claimMember, { id, member }),
      await visitor.status(R.dismissClaim, { id, member }),
      await visitor.status(R.renameSelf, { id, name: "Me" }),
      await visitor.status(R.leaveGroup, { id }),
    ],
  };
}

describe("who may ask", () => {
  const outsiders: [string, number, (group: Awaited<ReturnType<typeof family>>) => Promise<Visitor>][] = [
    ["a stranger", 401, async () => api.visitor()],
    ["a player with no group", 404, () => api.visitor().enrol()],
    [
      "the owner of another group",
      404,
      async () => {
        const other = api.visitor();
        await makeGroup(other);
        await post(other, win(1));
        return other;
      },
    ],
    [
      "a removed member",
      404,
      async ({ id, ada, ben, benId }) => {
        await post(ben, win(1));
        await ada.call(R.removeMember, { id, member: benId });
        return ben;
      },
    ],
    [
      "the owner's removed device",
      401,
      async ({ ada }) => {
        await api.db
          .updateTable("devices")
          .set({ removed: 1 })
          .where("player_id", "=", await ada.playerId())
          .execute();
        return ada;
      },
    ],
  ];
  test.each(outsiders)("%s reads and changes nothing", async (_, status, make) => {
    const group = await family(api);
    const { id, cy, cyId } = group;
    await post(cy, win(2));
    const outsider = await make(group);
    const before = [await groupOf(cy, id), await rowsOf(id)];
    expect(await statuses(outsider, id, cyId)).toEqual({
      owner: Array(7).fill(status),
      member: Array(8).fill(status),
    });
    if (status === 401) {
      expect(await outsider.status(R.listGroups, { day: "359" })).toBe(401);
      expect(await outsider.status(R.readHeld, {})).toBe(401);
      expect(await outsider.status(R.postResults, { games: [win(1)] })).toBe(401);
    } else {
      expect((await groupsOf(outsider)).map((each) => each.id)).not.toContain(id);
      expect(await outsider.status(R.makeGroup, { id, title: "Mine", name: "Me", day: DAY })).toBe(403);
    }
    expect([await groupOf(cy, id), await rowsOf(id)]).toEqual(before);
  });

  test("a plain member has a member's routes only", async () => {
    const { id, ben, cy, cyId } = await family(api);
    await post(cy, win(2));
    await post(ben, win(2));
    expect(await statuses(ben, id, cyId)).toEqual({ owner: Array(7).fill(403), member: Array(8).fill(200) });
  });

  test("an owner reaches no member of another group", async () => {
    const [mine, theirs] = [await family(api), await family(api)];
    await post(mine.ada, win(1));
    await post(theirs.ben, win(1));
    const { owner, member } = await statuses(mine.ada, mine.id, theirs.benId);
    expect([...owner.slice(4), ...member.slice(1, 6)]).toEqual(Array(8).fill(404));
    expect(
      (await mine.ben.call(R.readSheets, { id: mine.id, locale: "en", member: theirs.benId })).sheets,
    ).toEqual([]);
  });

  test("members are notified of a change, including the member that it removes", async () => {
    const { id, ada, ben, cy, benId, cyId } = await family(api);
    const [removed, staying] = [await ben.events(), await cy.events()];
    await ada.call(R.removeMember, { id, member: benId });
    await post(cy, win(1));
    expect((await staying.next(GROUP_TOPIC)).data).toEqual({ group: id });
    expect((await staying.next(GROUP_TOPIC)).data).toEqual({ group: id, member: cyId });
    const own = await makeGroup(ben);
    expect(
      [await removed.next(GROUP_TOPIC), await removed.next(GROUP_TOPIC)].map(({ data }) => data),
    ).toEqual([{ group: id }, { group: own.id }]);
  });
});

describe("taking over", () => {
  test("is possible once the owner has been away for 30 days, for one member", async () => {
    const { id, ada, ben, cy, benId } = await family(api);
    const start = api.now;
    api.now = start + 30 * DAY_MS - 1;
    expect([(await groupOf(ben, id)).isOwnerAway, await ben.status(R.takeOver, { id })]).toEqual([
      false,
      403,
    ]);
    api.now++;
    expect((await groupOf(ben, id)).isOwnerAway).toBe(true);
    await ben.call(R.takeOver, { id });
    expect(await cy.status(R.takeOver, { id })).toBe(403);
    expect(await groupOf(ada, id)).toMatchObject({ owner: benId, isOwnerAway: false });
    api.now = start;
  });

  test("is possible at once if the owner has no device left", async () => {
    const { id, ada, cy, cyId } = await family(api);
    await ada.call(DEVICE_ROUTES.start, { name: "Phone" });
    await ada.call(DEVICE_ROUTES.recovery, {});
    await ada.call(DEVICE_ROUTES.stop, {});
    await cy.call(R.takeOver, { id });
    expect((await groupOf(cy, id)).owner).toBe(cyId);
  });
});

describe("invitations", () => {
  test("every member has the link and can replace an expired one, unless the owner says otherwise", async () => {
    const { id, invitation, ada, ben } = await family(api);
    expect((await groupOf(ben, id)).invitation).toBe(invitation);
    await ada.call(R.setInviting, { id, membersInvite: false });
    expect((await groupOf(ben, id)).invitation).toBeUndefined();
    expect((await groupOf(ada, id)).invitation).toBe(invitation);
    await api.db.updateTable("groups").set({ invitation_expires_at: 0 }).where("id", "=", id).execute();
    expect(await ben.status(R.renewInvitation, { id })).toBe(403);
    await ada.call(R.setInviting, { id, membersInvite: true });
    await ben.call(R.renewInvitation, { id });
    await join(api.visitor(), (await groupOf(ben, id)).invitation ?? "", "Dee");
  });

  async function tries(invitation: string, visitor = api.visitor()) {
    return [
      await visitor.status(R.readInvitation, { invitation }),
      await visitor.status(R.joinGroup, { invitation, name: "Dee", day: DAY }),
    ];
  }

  test("reading one gives the title, and no cookie", async () => {
    const { id, invitation, ben } = await family(api);
    const stranger = api.visitor();
    expect(await stranger.call(R.readInvitation, { invitation })).toEqual({ title: "Family", isFull: false });
    expect(stranger.cookie).toBe("");
    expect((await ben.call(R.readInvitation, { invitation })).joined).toBe(id);
  });

  test("a guessed or replaced invitation is refused", async () => {
    const { id, invitation, ada } = await family(api);
    await ada.call(R.renewInvitation, { id });
    expect(await tries(newSecret())).toEqual([410, 410]);
    expect(await tries(invitation)).toEqual([410, 410]);
    expect(await tries((await groupOf(ada, id)).invitation ?? "")).toEqual([200, 200]);
  });

  test("a removed member cannot come back by the old one, even as somebody new", async () => {
    const { id, invitation, ada, ben, benId } = await family(api);
    await ada.call(R.removeMember, { id, member: benId });
    expect([await tries(invitation, ben), await tries(invitation)].flat()).toEqual([410, 410, 410, 410]);
  });

  test("an invitation lasts 30 days from its last use, and is then deleted", async () => {
    const { id, invitation, ada } = await family(api);
    for (const days of [29, 29]) {
      api.now += days * DAY_MS;
      expect(await tries(invitation)).toEqual([200, 200]);
    }
    api.now += 30 * DAY_MS;
    expect(await tries(invitation)).toEqual([410, 410]);
    expect((await groupOf(ada, id)).invitation).toBeUndefined();
    await api.sweep();
    expect(await rowsOf(id)).toMatchObject([{ invitation: null }]);
    api.now -= 88 * DAY_MS;
  });
});

describe("joining", () => {
  test("a request that comes twice at once makes one group and one member", async () => {
    const [ada, ben] = [await api.visitor().enrol(), await api.visitor().enrol()];
    const input = { id: newId(), title: "Family", name: "Ada", day: DAY };
    await Promise.all([ada.call(R.makeGroup, input), ada.call(R.makeGroup, input)]);
    const { invitation = "" } = await groupOf(ada, input.id);
    await Promise.all([join(ben, invitation, "Ben"), join(ben, invitation, "Ben")]);
    await join(ben, invitation, "Other");
    expect(await groupsOf(ada)).toHaveLength(1);
    expect(await namesIn(ada, input.id)).toEqual(["Ada", "Ben"]);
  });

  test("a name that is taken gets a number, also on renaming", async () => {
    const { id, invitation, ada, ben, cy } = await family(api);
    await join(api.visitor(), invitation, " a\u200bda ");
    await ben.call(R.renameSelf, { id, name: "ADA" });
    await cy.call(R.renameSelf, { id, name: "CY" });
    expect(await namesIn(ada, id)).toEqual(["Ada", "ADA 3", "CY", "ada 2"]);
  });

  test("names are text, and have a limit", async () => {
    const { id, invitation, ada } = await family(api);
    const name = `<b>'); drop table groups;-- $t(x) {{y}} \\ %`;
    await join(api.visitor(), invitation, `${name}\0`);
    await ada.call(R.renameGroup, { id, title: name });
    expect(await groupOf(ada, id)).toMatchObject({ title: name, members: [{}, {}, {}, { name }] });
    for (const bad of ["", " \u200b", "x".repeat(61)]) {
      expect(await api.visitor().status(R.joinGroup, { invitation, name: bad, day: DAY })).toBe(400);
      expect(await ada.status(R.renameGroup, { id, title: bad })).toBe(400);
    }
  });

  test("concurrent joins cannot exceed the member limit", async () => {
    const { id, invitation, ada } = await family(api);
    const ids = Array.from({ length: GROUP_LIMITS.members - 5 }, newId);
    await api.db
      .insertInto("players")
      .values(ids.map((each) => ({ id: each, created_at: api.now })))
      .execute();
    const fillers = ids.map((each) => ({
      id: each,
      player_id: each,
      name: each,
      group_id: id,
      arrival: 9,
      first_day: DAY,
    }));
    await api.db.insertInto("group_members").values(fillers).execute();
    const answers = await Promise.all(
      Array.from({ length: 6 }, () =>
        api.visitor().status(R.joinGroup, { invitation, name: "Dee", day: DAY }),
      ),
    );
    expect(answers.sort()).toEqual([200, 200, 409, 409, 409, 409]);
    expect(new Set(await namesIn(ada, id)).size).toBe(GROUP_LIMITS.members);
    expect((await ada.call(R.readInvitation, { invitation })).isFull).toBe(true);
  });

  test("a player has at most 20 groups", async () => {
    const { invitation } = await family(api);
    const dee = await api.visitor().enrol();
    const make = () => dee.status(R.makeGroup, { id: newId(), title: "One more", name: "Dee", day: DAY });
    const answers = await Promise.all(Array.from({ length: GROUP_LIMITS.groupsOfPlayer + 2 }, make));
    expect(answers.filter((status) => status !== 200)).toEqual([409, 409]);
    await expect(join(dee, invitation, "Dee")).rejects.toMatchObject({ code: "conflict" });
  });
});

describe("leaving", () => {
  test("handing over moves the owner's rights", async () => {
    const { id, ada, cy, cyId } = await family(api);
    await ada.call(R.handOver, { id, member: cyId });
    expect(await ada.status(R.renewInvitation, { id })).toBe(403);
    expect(await cy.status(R.renewInvitation, { id })).toBe(200);
    expect(await cy.status(R.removeMember, { id, member: cyId })).toBe(400);
  });

  test("the earliest member succeeds an owner who leaves, and the group is deleted with its last member", async () => {
    const { id, ada, ben, cy, benId } = await family(api);
    await post(ada, win(1));
    await ada.call(R.leaveGroup, { id });
    expect(await groupOf(ben, id)).toMatchObject({ owner: benId, invitation: expect.any(String) });
    expect(await ada.call(R.readHeld, {})).toEqual({ sheets: [] });
    await Promise.all([ben, cy].map((member) => member.call(R.leaveGroup, { id })));
    expect(await rowsOf(id)).toEqual([]);
  });

  test("deleting everything is leaving every group", async () => {
    const { id, ada, ben, benId } = await family(api);
    const alone = await makeGroup(ada);
    await ada.call(DEVICE_ROUTES.forget, {});
    expect(await groupOf(ben, id)).toMatchObject({
      owner: benId,
      members: [{ name: "Ben" }, { name: "Cy" }],
    });
    expect(await rowsOf(alone.id)).toEqual([]);
  });

  test("the sweep deletes an empty group and orphaned results, and nothing else", async () => {
    const { id, ben } = await family(api);
    const dee = api.visitor();
    const alone = await makeGroup(dee);
    for (const member of [ben, dee]) await post(member, win(1));
    await api.db.deleteFrom("group_members").where("group_id", "=", alone.id).execute();
    await api.sweep();
    expect(await rowsOf(alone.id)).toEqual([]);
    expect(await dee.call(R.readHeld, {})).toEqual({ sheets: [] });
    expect(await sheetsOf(ben, id)).toEqual(["Ben mastermind 359:1"]);
  });

  test("two players who become one keep their groups, ownership and first results", async () => {
    const { id, ada, ben, benId } = await family(api);
    const own = await makeGroup(ada, "Ada at work");
    await post(ada, win(3), win(2, { game: "colors" }), win(4, { game: "herd", hinted: true }));
    api.now += 1;
    await post(ben, win(1), win(4, { game: "herd" }));
    const { secret } = await ben.call(DEVICE_ROUTES.start, { name: "Phone" });
    await ada.call(DEVICE_ROUTES.join, { key: secret, name: "Laptop", attempt: newSecret() });
    expect(await groupOf(ben, id)).toMatchObject({
      owner: benId,
      members: [{ name: "Ben" }, { name: "Cy" }],
    });
    expect(await sheetsOf(ben, own.id)).toEqual(["Ada at work colors 359:2", "Ada at work mastermind 359:3"]);
    await post(ada, win(1, { game: "wordguess", moves: [], gaveUp: true }));
    expect(await sheetsOf(ben, id)).toContain("Ben wordguess 359:-");
  });
});
