// The player's packs in the store.
import { FORMAT_VERSION } from "@/lib/history/format";
import { idOf, type Pack } from "@/lib/pack/pack";
import { PACKS, type PackProgress } from "@/lib/pack/progress";
import { store } from "../store/store";

export type PackWithCode = { pack: Pack; id: string; code: string };

export function coded(pack: Pack, code: string): PackWithCode {
  return { pack, code, id: idOf(pack) };
}

export function keptPack(id: string): PackProgress | undefined {
  return store.journal.read(PACKS, PACKS.prefix + id);
}

/** The last used comes first. */
export function keptPacks(): PackProgress[] {
  return store.journal.list(PACKS).sort((a, b) => b.usedAt - a.usedAt);
}

/** Adds the pack to the player's list, with these attempts. */
export function keepPack(
  { id, code, pack }: PackWithCode,
  plays: Partial<Pick<PackProgress, "first" | "again">> = {},
): void {
  const about = { code, locale: pack.locale, title: pack.title, size: pack.words.length };
  const progress: PackProgress = {
    version: FORMAT_VERSION,
    id,
    about,
    usedAt: Date.now(),
    first: {},
    again: {},
    ...plays,
  };
  store.change((journal) => journal.add(PACKS, PACKS.prefix + id, progress));
}

export function isUnsaved(id: string): boolean {
  return store.journal.held.has(PACKS.prefix + id);
}

export function removePack(id: string): void {
  store.change((journal) => journal.remove(PACKS, PACKS.prefix + id));
}
