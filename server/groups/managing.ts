// What an owner, or any member, changes about a group.
import { freeName } from "@/lib/text/free-name";
import { ApiError } from "@/lib/protocol/api-error";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import type { Db } from "../db/schema";
import {
  asMember,
  asOwner,
  isOwnerAway,
  mayInvite,
  memberIn,
  ownerOf,
  type GroupRow,
  type Membership,
} from "./access";
import { dropMember } from "./departures";
import { newInvitation, workingInvitation } from "./invitations";
import { changeAndNotify } from "./notify";

function update(trx: Db, { group }: Membership, values: Partial<GroupRow>): Promise<unknown> {
  return trx.updateTable("groups").set(values).where("id", "=", group.id).execute();
}

export const MANAGING = [
  handle(GROUP_ROUTES.renameGroup, (asked) =>
    changeAndNotify(asked, asOwner, (trx, membership) =>
      update(trx, membership, { title: asked.input.title }),
    ),
  ),
  handle(GROUP_ROUTES.renewInvitation, (asked) =>
    changeAndNotify(asked, asMember, (trx, membership) => {
      const mayRenew = workingInvitation(membership.group, asked.now)
        ? ownerOf(membership) === membership.self
        : mayInvite(membership);
      if (!mayRenew) throw new ApiError("forbidden");
      return update(trx, membership, newInvitation(asked.now));
    }),
  ),
  handle(GROUP_ROUTES.setInviting, (asked) =>
    changeAndNotify(asked, asOwner, (trx, membership) =>
      update(trx, membership, { members_invite: Number(asked.input.membersInvite) }),
    ),
  ),
  handle(GROUP_ROUTES.takeOver, (asked) =>
    changeAndNotify(asked, asMember, async (trx, membership) => {
      if (ownerOf(membership) === membership.self) return;
      if (!(await isOwnerAway(trx, membership, asked.now))) throw new ApiError("forbidden");
      await update(trx, membership, { owner_id: membership.self.id });
    }),
  ),
  handle(GROUP_ROUTES.handOver, (asked) =>
    changeAndNotify(asked, asOwner, (trx, membership) =>
      update(trx, membership, { owner_id: memberIn(membership, asked.input.member).id }),
    ),
  ),
  handle(GROUP_ROUTES.removeMember, (asked) =>
    changeAndNotify(asked, asOwner, async (trx, membership) => {
      const member = memberIn(membership, asked.input.member);
      if (member === membership.self) throw new ApiError("invalid");
      // The invitation is replaced because a ban would not work: clearing the cookie makes a new player.
      await update(trx, membership, newInvitation(asked.now));
      await dropMember(trx, member);
    }),
  ),
  handle(GROUP_ROUTES.renameSelf, (asked) =>
    changeAndNotify(asked, asMember, (trx, { members, self }) => {
      const taken = members.filter((member) => member !== self).map(({ name }) => name);
      const name = freeName(asked.input.name, taken, LONGEST_TITLE);
      return trx.updateTable("group_members").set({ name }).where("id", "=", self.id).execute();
    }),
  ),
  handle(GROUP_ROUTES.leaveGroup, (asked) =>
    changeAndNotify(asked, asMember, (trx, { self }) => dropMember(trx, self)),
  ),
];
