// What an owner, or any member, changes about a group.
import { freeName } from "@/lib/text/free-name";
import { ApiError } from "@/lib/protocol/api-error";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import type { Events } from "../api/events";
import { handle } from "../api/handler";
import type { Db } from "../db/schema";
import { asMember, asOwner, changeGroup, memberIn, type GroupRow, type Membership } from "./access";
import { dropMember } from "./departures";
import { newInvitation } from "./invitations";
import { notifyMembers } from "./notify";

type Asked = { input: { id: string }; player: string; db: Db; events: Events };

/** Notifies everyone who was a member before the change. */
async function change(
  asked: Asked,
  check: typeof asMember,
  write: (trx: Db, membership: Membership) => Promise<unknown>,
): Promise<Record<string, never>> {
  const members = await changeGroup(asked, check, write);
  await notifyMembers(asked.events, members, { group: asked.input.id });
  return {};
}

function update(trx: Db, { group }: Membership, values: Partial<GroupRow>): Promise<unknown> {
  return trx.updateTable("groups").set(values).where("id", "=", group.id).execute();
}

export const MANAGING = [
  handle(GROUP_ROUTES.renameGroup, (asked) =>
    change(asked, asOwner, (trx, membership) => update(trx, membership, { title: asked.input.title })),
  ),
  handle(GROUP_ROUTES.renewInvitation, (asked) =>
    change(asked, asOwner, (trx, membership) => update(trx, membership, newInvitation(asked.now))),
  ),
  handle(GROUP_ROUTES.handOver, (asked) =>
    change(asked, asOwner, (trx, membership) =>
      update(trx, membership, { owner_id: memberIn(membership, asked.input.member).id }),
    ),
  ),
  handle(GROUP_ROUTES.removeMember, (asked) =>
    change(asked, asOwner, async (trx, membership) => {
      const member = memberIn(membership, asked.input.member);
      if (member === membership.self) throw new ApiError("invalid");
      // The invitation is replaced because a ban would not work: clearing the cookie makes a new player.
      await update(trx, membership, newInvitation(asked.now));
      await dropMember(trx, member);
    }),
  ),
  handle(GROUP_ROUTES.renameSelf, (asked) =>
    change(asked, asMember, (trx, { members, self }) => {
      const taken = members.filter((member) => member !== self).map(({ name }) => name);
      const name = freeName(asked.input.name, taken, LONGEST_TITLE);
      return trx.updateTable("group_members").set({ name }).where("id", "=", self.id).execute();
    }),
  ),
  handle(GROUP_ROUTES.leaveGroup, (asked) =>
    change(asked, asMember, (trx, { self }) => dropMember(trx, self)),
  ),
];
