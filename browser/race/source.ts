// One round of a race, as a board's game. The server judges, and notes stay in this tab.
import * as v from "valibot";
import type { Notes } from "@/lib/games/game";
import { NotesSchema } from "@/lib/notes/schema";
import { alphabetOf } from "@/lib/pack/spelling";
import type { RoundView } from "@/lib/race/view";
import type { BoardOptions } from "../board/mount";
import type { Page } from "../board/page";
import { hostedPlayArea } from "../board/play-area";
import type { GameSource } from "../board/source";
import { boardOptionsFor } from "../pack/board-options";
import { store } from "../store/store";
import { tabStore } from "../store/tab-store";
import type { RaceConnection } from "./connection";

const KeptNotes = v.object({ notes: v.optional(NotesSchema) });

export function roundSource(connection: RaceConnection): GameSource {
  const { getState, subscribe } = connection.store;
  const { id, serial } = getState().race;
  const name = `race/${id} ${serial}`;
  const noted = tabStore<{ notes?: Notes }>(name, KeptNotes, {});
  return {
    id: () => name,
    view: () => (getState().race.serial === serial ? getState().race.board : undefined),
    play: ({ tiles }) => connection.move(tiles.join("")),
    isStalled: () => getState().status === "offline" || getState().isOverdue,
    notes: () => noted.getState().notes,
    saveNotes: (notes) => noted.setState({ notes }),
    subscribe(listener) {
      const stops = [subscribe(listener), noted.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
}

export function roundOptions(page: Page, { outline }: RoundView): BoardOptions {
  if (!outline) return { page, draw: (state) => hostedPlayArea(page, state, store.preferences()) };
  const alphabet = alphabetOf(page.locale, page.settings.letters, outline.isLatin, outline.keys);
  return boardOptionsFor(page, outline, alphabet);
}
