// Opens a position of a finished game as practice. Only React's chunks import this.
import type { Game } from "@/lib/games/game";
import { makeRecord } from "@/lib/history/record";
import { makeAddress } from "@/lib/puzzle/address";
import { playOn } from "@/lib/puzzle/played-on";
import { rewriteAddress } from "../site/address";
import { store } from "../store/store";
import { running } from "./running";

export function openPlayedOn(game: Game, row: number): void {
  const now = Date.now();
  const record = makeRecord(playOn(game, row, now), now);
  const address = location.pathname + makeAddress({ mode: "practice", id: record.id, replay: true });
  store.saveGame(record);
  if (!store.hasUnsaved()) return location.assign(address);
  // A game that is held in memory only would not outlast the page.
  rewriteAddress(address);
  running.session?.followAddress();
}
