// The half-typed row and the pencil notes of a round, kept so that a reload does not lose them.
import * as v from "valibot";
import { parseJson } from "@/lib/history/format";
import type { Desk } from "@/lib/race/desk";
import { tabStorage } from "../store/storage";

const KEY = "wordherd:race";
const Kept = v.object({ round: v.string(), tiles: v.array(v.string()), notes: v.array(v.string()) });

const roundOf = ({ sight }: Desk): string => `${sight.id} ${sight.serial}`;

/** A row that has been sent may have been played by the time that the page is back. */
export function keepDesk(desk: Desk): void {
  const tiles = desk.sent === undefined ? desk.draft.tiles : [];
  tabStorage.set(KEY, JSON.stringify({ round: roundOf(desk), tiles, notes: desk.notes }));
}

export function restoredDesk(desk: Desk): Desk {
  const kept = parseJson(tabStorage.get(KEY));
  if (!v.is(Kept, kept) || kept.round !== roundOf(desk)) return desk;
  return { ...desk, notes: kept.notes, draft: { tiles: kept.tiles, cursor: kept.tiles.length } };
}
