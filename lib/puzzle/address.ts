// Which puzzle a game page's address asks for.
import type { GameId } from "../games/game";
import type { Letters } from "../letters/letters";
import { findChallenge } from "./challenge";

export type Problem = "clock" | "bad-day" | "future-day" | "bad-length" | "bad-challenge" | "no-such-game";

export type Address =
  | { mode: "daily" }
  | { mode: "archive"; number: number }
  | { mode: "practice"; length?: number; isograms?: boolean }
  | { mode: "replay"; id: string }
  | { mode: "challenge"; id: string; answer: string };

type Context = { locale: string; game: GameId; letters: Letters; lengths: readonly number[]; today: number };

function parseChallenge(text: string, { locale, letters, lengths }: Context): Address | { problem: Problem } {
  const found = findChallenge(locale, text);
  const { tiles } = letters.read(found?.answer ?? "");
  if (!found || !lengths.includes(tiles.length) || !tiles.every(letters.isTile))
    return { problem: "bad-challenge" };
  return { mode: "challenge", id: found.code, answer: found.answer };
}

export function parseAddress(
  search: string,
  fragment: string,
  context: Context,
): Address | { problem: Problem } {
  if (/^#c(=|%3d|$)/i.test(fragment)) return parseChallenge(fragment.replace(/^#c(=|%3d)?/i, ""), context);
  const query = new URLSearchParams(search);
  const [day, length, id] = [query.get("day"), query.get("length"), query.get("replay")];
  if (id !== null) return { mode: "replay", id };
  if (length !== null && !context.lengths.map(String).includes(length)) return { problem: "bad-length" };
  if (day === null && (query.has("practice") || length !== null)) {
    const isograms = context.game === "mastermind" && query.has("traditional");
    return {
      mode: "practice",
      ...(length !== null && { length: Number(length) }),
      ...(isograms && { isograms }),
    };
  }
  if (context.today < 1) return { problem: "clock" };
  if (day === null) return { mode: "daily" };
  const number = /^\d+$/.test(day) ? Number(day) : 0;
  if (number < 1) return { problem: "bad-day" };
  if (number > context.today) return { problem: "future-day" };
  return number === context.today ? { mode: "daily" } : { mode: "archive", number };
}

/** What follows a game's route to ask for this puzzle. */
export function makeAddress(address: Address): string {
  if (address.mode === "archive") return `?day=${address.number}`;
  if (address.mode === "replay") return `?replay=${address.id}`;
  if (address.mode === "challenge") return `#c=${address.id}`;
  if (address.mode === "daily") return "";
  return `?practice${address.length ? `&length=${address.length}` : ""}${address.isograms ? "&traditional" : ""}`;
}
