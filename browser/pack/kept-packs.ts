// The player's packs in the store. Each version of a corrected pack is an entry of its own.
import { FORMAT_VERSION } from "@/lib/history/format";
import { isObject } from "@/lib/history/order";
import { parsePackCode } from "@/lib/pack/code";
import { movedPlays, placesIn } from "@/lib/pack/correction";
import { idOf, originalOf, type Pack } from "@/lib/pack/pack";
import { hasPlays, isLaterVersion, originalIn, PACKS, type PackProgress } from "@/lib/pack/progress";
import { remembered } from "../site/remembered";
import { store } from "../store/store";
import { shortLinks } from "./short-links";

export type PackWithCode = { pack: Pack; id: string; code: string };

export function coded(pack: Pack, code: string): PackWithCode {
  return { pack, code, id: idOf(pack) };
}

export function keptPack(id: string): PackProgress | undefined {
  return store.journal.read(PACKS, PACKS.prefix + id);
}

/** Read once for each state of the store, since every row of a list asks. */
const versionsAt = remembered<[state: string], Map<string, PackProgress[]>>(() => {
  const packs = new Map<string, PackProgress[]>();
  for (const each of store.journal.list(PACKS).sort((a, b) => (isLaterVersion(a, b) ? -1 : 1)))
    packs.set(originalIn(each), [...(packs.get(originalIn(each)) ?? []), each]);
  return packs;
});

/** Each pack's versions, the latest first, by the id of its first version. */
export function keptVersions(): ReadonlyMap<string, PackProgress[]> {
  return versionsAt(`${store.changes.getState()} ${store.journal.revision}`);
}

export function versionsOf(original: string): PackProgress[] {
  return keptVersions().get(original) ?? [];
}

/** The latest version of each pack. The last used comes first. */
export function keptPacks(): PackProgress[] {
  return [...keptVersions().values()]
    .flatMap((versions) => versions.slice(0, 1))
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** Release 1.0 did not note who made a pack. It stored a maker's at once, and a player's when play began. */
function wasMadeHere(progress: PackProgress): boolean {
  const hasShortLink = shortLinks.read()?.some(({ id }) => id === progress.id) ?? false;
  return progress.isMaker ?? (hasShortLink || !hasPlays(progress));
}

/** Whether the player has made a version of the pack, or opened its editor's link. */
export function isMaker(id: string): boolean {
  const progress = keptPack(id);
  return (
    progress !== undefined && (wasMadeHere(progress) || versionsOf(originalIn(progress)).some(wasMadeHere))
  );
}

type Change = Partial<Pick<PackProgress, "first" | "again" | "isMaker" | "isRestarted" | "usedAt">>;

/** Adds the pack to the player's list, with this change. */
export function keepPack({ id, code, pack }: PackWithCode, change: Change = {}): void {
  const about = { code, locale: pack.locale, title: pack.title, size: pack.words.length };
  const kept = keptPack(id);
  const progress: PackProgress = {
    version: FORMAT_VERSION,
    id,
    about,
    ...(pack.correction && { correction: pack.correction }),
    isMaker: kept !== undefined && wasMadeHere(kept),
    usedAt: Date.now(),
    first: {},
    again: {},
    ...change,
  };
  store.change((journal) => journal.add(PACKS, PACKS.prefix + id, progress));
}

export async function unpack({ about }: PackProgress): Promise<PackWithCode | undefined> {
  const read = await parsePackCode(about.code);
  return "pack" in read ? coded(read.pack, read.code) : undefined;
}

/** Gives this version the attempts at its words that the pack's other versions have. */
export async function carryOver(to: PackWithCode): Promise<void> {
  const original = originalOf(to.pack);
  const first = store.journal.get(PACKS.prefix + original);
  const restart = isObject(first) && "removals" in first ? { isRestarted: true } : {};
  if (to.id !== original && restart.isRestarted) keepPack(to, restart);
  for (const other of versionsOf(original)) {
    if (other.id === to.id) continue;
    const from = hasPlays(other) ? await unpack(other) : undefined;
    keepPack(to, { usedAt: other.usedAt, ...(from && movedPlays(other, placesIn(to.pack, from.pack))) });
  }
}

export function isUnsaved(id: string): boolean {
  return store.journal.held.has(PACKS.prefix + id);
}

/** Removes every version. The first one's deletion marker tells later ones that the pack was started over. */
export function removePack(progress: PackProgress): void {
  const original = originalIn(progress);
  const ids = new Set([original, ...versionsOf(original).map(({ id }) => id)]);
  store.change((journal) => ids.forEach((id) => journal.remove(PACKS, PACKS.prefix + id)));
}
