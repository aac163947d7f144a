// The packs of the player's groups. Posting has no queue: the server says which results it has, and gets the rest.
import * as v from "valibot";
import { correctedMarks } from "@/lib/groups/pack-marks";
import { isOpen } from "@/lib/pack/marks";
import { hasPlays } from "@/lib/pack/progress";
import { ApiError } from "@/lib/protocol/api-error";
import {
  GivenSchema,
  originalOfGiven,
  PACK_ROUTES,
  SERVED_PACK_LIMITS,
  type Given,
  type PostedPlay,
} from "@/lib/protocol/packs";
import { account } from "../api/account";
import { call } from "../api/call";
import { DeviceValue } from "../store/device-value";
import { awaitSync } from "../sync/when-on";
import { keptPack, keptVersions, versionsOf } from "./kept-packs";
import { openPack } from "./opening";

/** The server's last list, so that it shows offline too. */
export const givenPacks = new DeviceValue(
  "given-packs",
  v.object({ player: v.string(), packs: v.array(GivenSchema) }),
);

export async function loadGivenPacks(player: string): Promise<Given[]> {
  const { packs } = await call(PACK_ROUTES.listGiven, {});
  givenPacks.write(packs.length > 0 ? { player, packs } : undefined);
  return packs;
}

/** What follows `#g=`. It stays the same when the pack is corrected. */
export function addressOfGiven(given: Given): string {
  return `${given.group}.${originalOfGiven(given)}`;
}

/** Words that were played in another version count in the group's. */
async function catchUp(given: Given): Promise<void> {
  if (!versionsOf(originalOfGiven(given)).some((each) => each.id !== given.id && hasPlays(each))) return;
  const code = keptPack(given.id)?.about.code;
  const opened = await openPack(
    code ? { kind: "play", rest: code } : { kind: "given", rest: addressOfGiven(given) },
  );
  if ("errorCode" in opened) throw new ApiError(opened.errorCode);
}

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
  await catchUp(given);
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

/** A text that changes whenever there may be a new result to post. */
export function finishedWords(): string {
  const packs = givenPacks.read()?.packs;
  if (!packs) return "";
  const kept = keptVersions();
  return packs
    .flatMap((given) => kept.get(originalOfGiven(given)) ?? [])
    .flatMap(({ id, first }) =>
      Object.entries(first).flatMap(([index, { result }]) => (result ? id + index + result : [])),
    )
    .join();
}
