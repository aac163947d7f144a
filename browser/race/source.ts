// One round of a race, as a board's game. The server judges, and notes stay in this tab.
import * as v from "valibot";
import { createStore } from "zustand/vanilla";
import type { Notes } from "@/lib/games/game";
import { parseJson } from "@/lib/history/format";
import { LetterNotesSchema } from "@/lib/history/record";
import type { GameSource } from "../board/source";
import { tabStorage } from "../store/storage";
import type { RaceConnection } from "./connection";

const NOTES_KEY = "wordherd:race";
const KeptNotes = v.object({
  round: v.string(),
  notes: v.object({ rows: v.optional(v.array(v.string())), letters: v.optional(LetterNotesSchema) }),
});

export function roundSource(connection: RaceConnection): GameSource {
  const { getState, subscribe } = connection.store;
  const { id, serial } = getState().race;
  const round = `${id} ${serial}`;
  const kept = parseJson(tabStorage.get(NOTES_KEY));
  const noted = createStore<{ notes?: Notes }>(() =>
    v.is(KeptNotes, kept) && kept.round === round ? kept : {},
  );
  return {
    id: () => `race/${round}`,
    view: () => (getState().race.serial === serial ? getState().race.board : undefined),
    play: ({ tiles }) => connection.move(tiles.join("")),
    isStalled: () => getState().status === "offline" || getState().isOverdue,
    notes: () => noted.getState().notes,
    saveNotes(notes) {
      tabStorage.set(NOTES_KEY, JSON.stringify({ round, notes }));
      noted.setState({ notes });
    },
    subscribe(listener) {
      const stops = [subscribe(listener), noted.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
