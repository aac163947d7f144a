// From the page's address to the one puzzle that this tab is to show.
import type { GameId, Mode } from "@/lib/games/game";
import { slotOf } from "@/lib/games/game";
import { isInProgress } from "@/lib/history/rollover";
import { lengthsOf } from "@/lib/language/lengths";
import { parseAddress, type Problem } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import type { Site } from "../site/site";
import { records, tabStorage } from "../store/storage";
import { currentPracticeId, deckName, newPracticeId } from "../store/decks";

/** Names a puzzle before its answer is known. */
export type Ticket = {
  locale: string;
  game: GameId;
  mode: Mode;
  number?: number;
  id?: string;
  length?: number;
  isograms?: boolean;
  /** A challenge's word. */
  answer?: string;
  /** Asks for a stored game, and never makes a new one. */
  replay?: boolean;
};

function shownKey(ticket: Ticket): string {
  return `wordherd:shown:${ticket.mode}:${deckName(ticket)}`;
}

/** Lets a reload of this tab come back to the same puzzle. */
export function rememberTicket(ticket: Ticket): void {
  if (!ticket.replay) tabStorage.set(shownKey(ticket), String(ticket.number ?? ticket.id));
}

function dailyTicket(daily: Ticket, today: number): Ticket {
  const shown = { ...daily, number: Number(tabStorage.get(shownKey(daily))) };
  return isInProgress(records.read(slotOf(shown))) ? shown : { ...daily, number: today };
}

function practiceTicket(practice: Ticket): Ticket {
  const shown = { ...practice, id: tabStorage.get(shownKey(practice)) };
  const record = records.read(slotOf(shown));
  // A reload shows a finished game again, but a link to practice deals a new word.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (isInProgress(record) || (record && arrival?.type === "reload")) return shown;
  return { ...practice, id: currentPracticeId(practice) ?? newPracticeId(practice) };
}

export function ticketFromAddress(
  { locale, letters, settings }: Site,
  game: GameId,
): Ticket | { problem: Problem } {
  const today = puzzleNumber(new Date());
  const address = parseAddress(location.search, location.hash, {
    locale,
    game,
    letters,
    lengths: lengthsOf(settings),
    today,
  });
  if ("problem" in address) return address;
  if (address.mode === "daily") return dailyTicket({ locale, game, mode: "daily" }, today);
  if (address.mode === "replay") return { locale, game, mode: "practice", id: address.id, replay: true };
  if (address.mode === "challenge")
    return { locale, game, ...address, length: letters.read(address.answer).tiles.length };
  if (address.mode === "archive") return { locale, game, ...address };
  return practiceTicket({
    locale,
    game,
    length: game === "wordguess" ? undefined : settings.length,
    ...address,
  });
}
