import { useQuery } from "@tanstack/react-query";
import { addressOfGiven } from "@/browser/pack/given-packs";
import { isMaker, unpack, versionsOf, type PackWithCode } from "@/browser/pack/kept-packs";
import { openedLinkOf, openPack, type Opened } from "@/browser/pack/opening";
import { correctedAt } from "@/lib/pack/correction";
import { originalOf } from "@/lib/pack/pack";
import { originalOfGiven, type Given } from "@/lib/protocol/packs";
import { queryClient } from "../query/client";

/** A group's version comes first, since its results count there. A maker may want to see an earlier one. */
async function findOther({ id, pack }: PackWithCode, copies: readonly Given[]): Promise<Opened | undefined> {
  if (copies.some((copy) => copy.id === id)) return undefined;
  if (copies[0]) return openPack({ kind: "given", rest: addressOfGiven(copies[0]) });
  const link = openedLinkOf(originalOf(pack));
  const linked = link ? await openPack({ kind: "short", rest: link }) : undefined;
  const [latest] = versionsOf(originalOf(pack));
  return latest && !isMaker(id) ? unpack(latest) : linked;
}

/** The code of a correction to the open pack, from its group, its short link or the player's own list. */
export function useLaterVersion(open: PackWithCode, given: readonly Given[]): string | undefined {
  const original = open.pack.correction?.of ?? open.id;
  const copies = given.filter((each) => originalOfGiven(each) === original);
  async function load(): Promise<string | null> {
    const other = await findOther(open, copies);
    return other && "pack" in other && correctedAt(other.pack) > correctedAt(open.pack) ? other.code : null;
  }
  const queryKey = ["later-version", open.id, copies.map(({ id }) => id)];
  return useQuery({ queryKey, queryFn: load }, queryClient).data ?? undefined;
}
