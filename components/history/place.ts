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
  /** The calendar's distance from the top of the window, until it has been scrolled there. */
  top: v.optional(v.number()),
});

export const place = createStore<v.InferOutput<typeof PlaceSchema>>(() => ({ pagesBack: 0 }));

let calendar: HTMLElement | null = null;

/** The calendar's `ref`. */
export function keepInPlace(element: HTMLElement | null): void {
  calendar = element;
  const { top } = place.getState();
  if (!element || top === undefined) return;
  scrollBy({ top: element.getBoundingClientRect().top - top });
  place.setState({ top: undefined });
}

function keepAcrossVisits(): void {
  const key = (): string => `wordherd:place:${location.pathname}${location.search}`;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = parseJson(tabStorage.get(key()));
  if (arrival?.type !== "navigate" && v.is(PlaceSchema, kept)) place.setState(kept);
  addEventListener("pagehide", () =>
    tabStorage.set(
      key(),
      JSON.stringify({ ...place.getState(), top: calendar?.getBoundingClientRect().top }),
    ),
  );
}

// The export loads this module in Node.js.
if (typeof addEventListener === "function") keepAcrossVisits();
