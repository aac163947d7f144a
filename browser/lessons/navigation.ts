// Moves between lessons and riddles without loading the page again, so that Back and reload still work.
import { createStore } from "zustand/vanilla";
import { addressOf, firstOpenPlace, parsePlace, type Place } from "@/lib/lessons/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { navigate } from "../site/navigate";
import { lessonsDone } from "./progress";

type Visit = {
  place?: Place;
  /** Tells visits to the same place apart. */
  count: number;
  /** The day on which it began, so that midnight does not change its board. */
  today: number;
  /** Whether a lesson starts again, even if it was solved. */
  isFresh?: boolean;
};

export const visits = createStore<Visit>(() => ({ count: 0, today: 0 }));

function show(place: Place, isFresh = false): void {
  visits.setState(({ count }) => ({ place, count: count + 1, today: puzzleNumber(new Date()), isFresh }));
}

export function goTo(place: Place): void {
  navigate("pushState", addressOf(place));
  show(place, true);
  scrollTo(0, 0);
}

/** Shows the place, in the same entry of the browser's history. */
export function replacePlace(place: Place): void {
  navigate("replaceState", addressOf(place));
  show(place);
}

/** Follows the address until the returned function is called. One that names no place goes on where the player was. */
export function followAddress(): () => void {
  const follow = (): void => replacePlace(parsePlace(location) ?? firstOpenPlace(lessonsDone.read()));
  follow();
  addEventListener("popstate", follow);
  return () => removeEventListener("popstate", follow);
}
