// From the page's address to the one puzzle that this tab is to show.
import { definitionOf } from "@/lib/games/definitions";
import { slotOf } from "@/lib/games/game";
import { isInProgress } from "@/lib/history/rollover";
import { lengthsOf } from "@/lib/language/lengths";
import { parseAddress, type AddressProblem } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import type { PuzzleRequest } from "@/lib/puzzle/request";
import type { Page } from "../board/page";
import { begunPracticeId, currentPracticeId, deckName, newPracticeId } from "../store/decks";
import { tabStorage } from "../store/storage";
import { store } from "../store/store";

export function shownKey(request: PuzzleRequest): string {
  return `wordherd:shown:${request.mode}:${deckName(request)}`;
}

/** Lets a reload of this tab come back to the same puzzle. */
export function rememberShown(request: PuzzleRequest): void {
  if (!request.replay) tabStorage.set(shownKey(request), String(request.number ?? request.id));
}

function dailyRequest(daily: PuzzleRequest, today: number): PuzzleRequest {
  const shown = { ...daily, number: Number(tabStorage.get(shownKey(daily))) };
  return isInProgress(store.game(slotOf(shown))) ? shown : { ...daily, number: today };
}

function practiceRequest({ letters }: Page, practice: PuzzleRequest): PuzzleRequest {
  const shown = { ...practice, id: tabStorage.get(shownKey(practice)) };
  const record = store.game(slotOf(shown));
  // A reload shows a finished game again, but a link to practice deals a new word.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (isInProgress(record) || (record && arrival?.type === "reload")) return shown;
  return {
    ...practice,
    id: begunPracticeId(practice, letters) ?? currentPracticeId(practice) ?? newPracticeId(practice),
  };
}

export function requestFromAddress(page: Page): PuzzleRequest | { problem: AddressProblem } {
  const { locale, game, letters, settings } = page;
  const today = puzzleNumber(new Date());
  const address = parseAddress(location.search, location.hash, {
    locale,
    game,
    letters,
    lengths: lengthsOf(settings),
    today,
  });
  if ("problem" in address) return address;
  const request = { locale, game, ...address };
  if (address.mode === "daily") return dailyRequest(request, today);
  if (address.mode !== "practice" || address.replay) return request;
  return practiceRequest(page, {
    length: definitionOf(page).pool === "all" ? undefined : settings.length,
    ...request,
  });
}
