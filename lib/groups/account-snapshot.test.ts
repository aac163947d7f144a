import fc from "fast-check";
import { hasLoss, withGroups, withoutLosses, withSession, type AccountSnapshot } from "./account-snapshot";

const FAMILY = { id: "f", title: "Family" };
const member = (sync = false): AccountSnapshot =>
  withGroups(withSession(undefined, { player: "p", sync }, false), [FAMILY]);

test.each([
  ["a removed device", member(true), { lost: "removed" }, { lostSync: "removed", lostGroups: [] }],
  ["an unknown device", member(true), { lost: "unknown" }, { lostSync: "unknown", lostGroups: [FAMILY] }],
  ["a device whose cookie was cleared", member(true), {}, { lostSync: "unknown", lostGroups: [FAMILY] }],
  ["an unknown member", member(), { lost: "unknown" }, { isForgotten: true, lostGroups: [FAMILY] }],
  [
    "a device whose sync a restore has lost",
    member(true),
    { player: "p", sync: false },
    { lostSync: "ended" },
  ],
  ["a wiped browser with a dead cookie", undefined, { lost: "removed" }, { lostSync: "removed" }],
] as const)("%s is told until it closes the notice", (_, last, session, told) => {
  const next = withSession(withSession(last, session, false), session, false);
  expect(next).toMatchObject(told);
  expect(hasLoss(withSession(withoutLosses(next), session, false))).toBe(false);
});

test("no snapshot is kept without a player, and joining another player is not a loss", () => {
  expect(withSession(undefined, {}, false)).toBeUndefined();
  expect(hasLoss(withGroups(withSession(member(true), { player: "q", sync: true }, true), []))).toBe(false);
});

test("a group that the player leaves is no loss, also after a stale list", () => {
  const leaving = { ...member(), groups: [{ ...FAMILY, isLeaving: true }] };
  expect(hasLoss(withGroups(withGroups(leaving, [FAMILY]), []))).toBe(false);
});

test("the lost groups are those that were once listed and are not now, each once", () => {
  fc.assert(
    fc.property(fc.array(fc.subarray([..."abcd"]), { minLength: 1 }), (lists) => {
      const { lostGroups } = lists.reduce(
        (last, ids) =>
          withGroups(
            last,
            ids.map((id) => ({ id, title: id })),
          ),
        { groups: [], lostGroups: [] } as AccountSnapshot,
      );
      const lost = [...new Set(lists.flat())].filter((id) => !lists.at(-1).includes(id));
      expect(lostGroups.map(({ id }) => id).sort()).toEqual(lost.sort());
    }),
  );
});
