// Moves between the list and the games without loading the page again, so that Back and reload still work.
import * as v from "valibot";
import { createStore } from "zustand/vanilla";
import { dueWords } from "@/lib/my-words/schedule";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { navigate } from "../site/navigate";
import { tabStore } from "../store/tab-store";
import { wordsIn } from "./stored";

const PLAY = "play";

/** The word that a tab is going over: its time when it was dealt, and its place among those of this sitting. */
const TurnSchema = v.object({ locale: v.string(), spelling: v.string(), at: v.number(), number: v.number() });

export type Turn = v.InferOutput<typeof TurnSchema>;

const dealt = tabStore<{ turn?: Turn }>("words", v.object({ turn: v.optional(TurnSchema) }), {});

/** Undefined in the export, which knows neither the address nor the player. */
export const shown = createStore<Turn | "list" | undefined>(() => undefined);

function show(turn: Turn | undefined, method: "pushState" | "replaceState" = "replaceState"): void {
  navigate(method, turn ? `?${PLAY}` : "");
  if (turn) dealt.setState({ turn });
  shown.setState(turn ?? "list", true);
}

function firstDue(locale: string, number: number): Turn | undefined {
  const [word] = dueWords(wordsIn(locale), puzzleNumber(new Date()));
  return word && { locale, spelling: word.spelling, at: word.at, number };
}

export function showList(): void {
  show(undefined);
}

export function startGoingOver(locale: string): void {
  if (shown.getState() === "list") show(firstDue(locale, 1), "pushState");
  scrollTo(0, 0);
}

/** Shows the next word that is due or, after the last, the list. */
export function showNext(locale: string, number: number): void {
  show(firstDue(locale, number));
  scrollTo(0, 0);
}

/** Follows the address until the returned function is called. */
export function followAddress(locale: string): () => void {
  function follow(): void {
    const { turn } = dealt.getState();
    if (!new URLSearchParams(location.search).has(PLAY)) showList();
    else show(turn?.locale === locale ? turn : firstDue(locale, 1));
  }
  follow();
  addEventListener("popstate", follow);
  return () => removeEventListener("popstate", follow);
}
