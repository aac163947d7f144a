// Removals for the host's commands. They work as a player's own do, but notify no open page.
import type { Publisher } from "../api/events";
import { lockPlayers } from "../api/identity";
import type { Db } from "../db/schema";
import { deletePlayer } from "../devices/devices";
import { FEATURES } from "../features";
import { lockGroup, membersOf } from "../groups/access";
import { dropMember } from "../groups/departures";
import { deletePack } from "../packs/giving";
import { deleteLink } from "../packs/links";

const NOBODY: Publisher = { publish: async () => {} };

/** Returns whether there was such a thing. */
type Removal = (trx: Db, id: string) => Promise<boolean>;

export const REMOVALS = {
  link: deleteLink,
  /** Its id is `GROUP.PACK`, as in its link. */
  async pack(trx, id) {
    const [group = "", pack = ""] = id.split(".");
    await lockGroup(trx, group);
    return deletePack(trx, group, pack);
  },
  async group(trx, id) {
    const group = await lockGroup(trx, id);
    for (const member of await membersOf(trx, id)) await dropMember(trx, member);
    return group !== undefined;
  },
  async player(trx, id) {
    const isThere = (await lockPlayers(trx, [id])).length > 0;
    if (isThere) await deletePlayer(trx, id, FEATURES, NOBODY);
    return isThere;
  },
} satisfies Record<string, Removal>;

export type RemovableKind = keyof typeof REMOVALS;
