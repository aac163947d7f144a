// The word that this tab has on its board, so that a reload comes back to it.
import * as v from "valibot";
import { parseJson } from "@/lib/history/format";
import type { Turn } from "@/lib/pack/course";
import { tabStorage } from "../store/storage";

const KEY = "wordherd:pack-turn";
const Kept = v.object({
  id: v.string(),
  turn: v.object({ index: v.number(), round: v.number(), number: v.number(), total: v.number() }),
});

export function openTurn(id: string): Turn | undefined {
  const kept = parseJson(tabStorage.get(KEY));
  return v.is(Kept, kept) && kept.id === id ? kept.turn : undefined;
}

export function keepOpenTurn(id: string, turn: Turn | undefined): void {
  tabStorage.set(KEY, JSON.stringify({ id, turn }));
}
