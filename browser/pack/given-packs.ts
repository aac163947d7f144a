// The packs of the player's groups. Posting has no queue: the server says which results it has, and gets the rest.
import { correctedMarks } from "@/lib/groups/pack-marks";
import { isOpen } from "@/lib/pack/marks";
import { PACK_ROUTES, SERVED_PACK_LIMITS, type Given, type PostedPlay } from "@/lib/protocol/packs";
import { account } from "../api/account";
import { call } from "../api/call";
import { awaitSync } from "../sync/when-on";
import { keptPack } from "./kept-packs";

function unpostedPlays({ id, marks }: Given): PostedPlay[] {
  return Object.entries(keptPack(id)?.first ?? {}).flatMap(([index, { result, moves }]) =>
    result && isOpen(marks, Number(index)) ? { index: Number(index), moves } : [],
  );
}

/** Whether the group has a different result for a word, such as one from another synced device. */
function isDisputed({ id, marks }: Given): boolean {
  return account.getState().sync === true && correctedMarks(marks, keptPack(id)) !== marks;
}

export async function postPlays(given: Given): Promise<void> {
  for (const owed = unpostedPlays(given); owed.length > 0;) {
    const plays = owed.splice(0, SERVED_PACK_LIMITS.playsInRequest);
    await call(
      PACK_ROUTES.postPlays,
      { id: given.group, pack: given.id, plays },
      { keepalive: plays.length === 1 },
    );
  }
  if (!isDisputed(given)) return;
  await awaitSync();
  await call(PACK_ROUTES.followSync, { id: given.group, pack: given.id });
}

export function countUnposted(packs: readonly Given[]): number {
  return packs.flatMap(unpostedPlays).length + packs.filter(isDisputed).length;
}
