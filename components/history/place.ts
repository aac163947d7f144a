// Where the reader was in a page of calendars. The browser cannot restore that after Back, since the calendars come late.
import * as v from "valibot";
import { createStore } from "zustand/vanilla";
import { tabStorage } from "@/browser/store/storage";
import { parseJson } from "@/lib/history/format";

const PlaceSchema = v.object({
  /** How often the calendar was turned back. */
  pagesBack: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The language whose games are shown, if one was chosen. */
  locale: v.optional(v.string()),
  /** The calendar's distance from the top of the window, until the reader moves on. */
  top: v.optional(v.number()),
});

export const place = createStore<v.InferOutput<typeof PlaceSchema>>(() => ({ pagesBack: 0 }));

let calendar: HTMLElement | null = null;

function scrollToPlace(): void {
  const { top } = place.getState();
  if (calendar && top !== undefined) scrollBy({ top: calendar.getBoundingClientRect().top - top });
}

/** The calendar's `ref`. */
export function keepInPlace(element: HTMLElement | null): void {
  calendar = element;
  scrollToPlace();
}

/** Cards around the calendar come later still, so the place is held until the reader moves on. */
function holdPlace(): void {
  new ResizeObserver(scrollToPlace).observe(document.body);
  for (const type of ["wheel", "pointerdown", "keydown", "click"])
    addEventListener(type, () => place.setState({ top: undefined }), {
      once: true,
      capture: true,
      passive: true,
    });
}

function keepAcrossVisits(): void {
  const key = (): string => `wordherd:place:${location.pathname}${location.search}`;
  const kept = parseJson(tabStorage.get(key()));
  // Only Back, Forward and a reload come to an entry of the history that is marked.
  const entry = history.state as { hasPlace?: boolean } | null;
  History.prototype.replaceState.call(history, { ...entry, hasPlace: true }, "");
  if (entry?.hasPlace && v.is(PlaceSchema, kept)) {
    place.setState(kept);
    holdPlace();
  }
  addEventListener("pagehide", () =>
    tabStorage.set(
      key(),
      JSON.stringify({ ...place.getState(), top: calendar?.getBoundingClientRect().top }),
    ),
  );
}

// The export loads this module in Node.js.
if (typeof addEventListener === "function") keepAcrossVisits();
