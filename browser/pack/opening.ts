// From an address to the pack that it names.
import * as v from "valibot";
import { fragmentFor, type PackAddress } from "@/lib/pack/address";
import { parsePackCode, type CodeProblem } from "@/lib/pack/code";
import { originalOf } from "@/lib/pack/pack";
import { originalIn } from "@/lib/pack/progress";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { call } from "../api/call";
import { pathTo } from "../site/paths";
import { DeviceValue } from "../store/device-value";
import {
  carryOver,
  coded,
  keepPack,
  keptPack,
  keptVersions,
  unpack,
  versionsOf,
  type PackWithCode,
} from "./kept-packs";

export type Opened = PackWithCode | CodeProblem | { errorCode: ApiErrorCode; isOutsider?: boolean };

/** The short links that this browser has opened, each with the id of its pack's first version. */
const openedLinks = new DeviceValue("opened-links", v.record(v.string(), v.string()));

export function pathToPack(locale: string, ...fragment: Parameters<typeof fragmentFor>): string {
  return pathTo(locale, "pack") + fragmentFor(...fragment);
}

/** The short link by which this browser last came to the pack. */
export function openedLinkOf(original: string): string | undefined {
  return Object.entries(openedLinks.read() ?? {}).findLast(([, id]) => id === original)?.[0];
}

function noteOpenedLink(link: string, original: string): void {
  const kept = keptVersions();
  const others = Object.entries(openedLinks.read() ?? {}).filter(([, id]) => kept.has(id));
  openedLinks.write({ ...Object.fromEntries(others), [link]: original });
}

function partsOf({ rest }: PackAddress): { first: string; pack: string } {
  const [first = "", pack = ""] = rest.split(/[^\w-]/, 2);
  return { first, pack };
}

/** The code that the device has for an address on the server. */
function keptCodeAt(address: PackAddress): string | undefined {
  const { first, pack } = partsOf(address);
  const id = address.kind === "short" ? openedLinks.read()?.[first] : pack;
  const kept = id ? keptPack(id) : undefined;
  return versionsOf(kept ? originalIn(kept) : (id ?? ""))[0]?.about.code;
}

async function codeAt(address: PackAddress): Promise<string> {
  if (address.kind === "play" || address.kind === "edit") return address.rest;
  const { first, pack } = partsOf(address);
  try {
    const answer = await (address.kind === "short"
      ? call(PACK_ROUTES.openLink, { link: first })
      : call(PACK_ROUTES.readGiven, { id: first, pack }));
    return answer.code;
  } catch (error) {
    const kept = ["offline", "unavailable"].includes(codeOf(error)) && keptCodeAt(address);
    if (!kept) throw error;
    return kept;
  }
}

/** The server gives one answer for a pack that is gone and for a group that the player is not in. */
async function isOutsider(address: PackAddress, errorCode: ApiErrorCode): Promise<boolean> {
  if (address.kind !== "given") return false;
  if (errorCode !== "missing") return errorCode === "unknown" || errorCode === "removed";
  const held = await call(GROUP_ROUTES.readHeld, {}).catch(() => undefined);
  return held !== undefined && !held.groups?.some(({ id }) => id === partsOf(address).first);
}

/** An editor's link from the tab's history or a bookmark must not undo the corrections that followed it. */
async function latestEdited({ id, pack }: PackWithCode): Promise<PackWithCode | undefined> {
  const [latest] = versionsOf(originalOf(pack));
  return latest && latest.id !== id && keptPack(id)?.isMaker ? unpack(latest) : undefined;
}

/** Also brings in the progress of the pack's other versions. A pack from the server is kept, to open offline. */
export async function openPack(address: PackAddress): Promise<Opened> {
  try {
    const read = await parsePackCode(await codeAt(address));
    if (!("pack" in read)) return read;
    const named = coded(read.pack, read.code);
    const opened = (address.kind === "edit" && (await latestEdited(named))) || named;
    await carryOver(opened);
    if (address.kind === "edit") keepPack(opened, { isMaker: true });
    else if (address.kind !== "play" && !keptPack(opened.id)) keepPack(opened);
    if (address.kind === "short") noteOpenedLink(partsOf(address).first, originalOf(opened.pack));
    return opened;
  } catch (error) {
    const errorCode = codeOf(error);
    if (errorCode === "invalid") return { problem: "bad-link" };
    return { errorCode, isOutsider: await isOutsider(address, errorCode) };
  }
}
