// Which puzzle a game page's address asks for.
import { definitionOf } from "../games/definitions";
import { lengthOf, type GameId, type Puzzle, type Variant } from "../games/game";
import { identity, isIsogram, type Letters } from "../letters/letters";
import { findChallenge, makeChallengeCode } from "./challenge";
import type { PracticeKind, PuzzleRequest } from "./request";

export type AddressProblem =
  | "clock"
  | "bad-day"
  | "future-day"
  | "bad-length"
  | "bad-boards"
  | "too-few-words"
  | "bad-challenge"
  | "no-such-game";

/** Today's puzzle and a new practice game get their number and id later. */
export type Address = Omit<PuzzleRequest, "locale" | "game">;

type Context = { locale: string; game: GameId; letters: Letters; lengths: readonly number[]; today: number };

/** Each variant's word in a query, and in the keys of its strings. */
export const VARIANT_WORDS = { isograms: "traditional", counts: "counts" } as const;

/** The help that practice offers a beginner, by its word in a query and in the keys of its strings. */
export const AIDS = ["basic", "clue"] as const;

function parseChallenge(
  text: string,
  variant: Variant,
  context: Context,
): Address | { problem: AddressProblem } {
  const { locale, letters, lengths } = context;
  const found = findChallenge(locale, text);
  const spellings = found?.answer.split(" ") ?? [];
  const words = spellings.map(letters.read);
  const length = words[0]?.tiles.length ?? 0;
  const isSound =
    lengths.includes(length) &&
    definitionOf(context).boardCount.practice.includes(words.length) &&
    new Set(words.map(identity)).size === words.length &&
    words.every((word) => word.tiles.length === length && word.tiles.every(letters.isTile)) &&
    (!variant.isograms || words.every(isIsogram));
  if (!found || !isSound) return { problem: "bad-challenge" };
  return { mode: "challenge", id: found.code, spellings, length, boards: words.length, ...variant };
}

export function parseAddress(
  search: string,
  fragment: string,
  context: Context,
): Address | { problem: AddressProblem } {
  const { variants, boardCount } = definitionOf(context);
  const query = new URLSearchParams(search);
  const variant = Object.fromEntries(
    variants.filter((name) => query.has(VARIANT_WORDS[name])).map((name) => [name, true]),
  );
  if (/^#c(=|%3d|$)/i.test(fragment))
    return parseChallenge(fragment.replace(/^#c(=|%3d)?/i, ""), variant, context);
  const [day, length, boards, id] = ["day", "length", "boards", "replay"].map(
    (name) => query.get(name) ?? undefined,
  );
  if (id !== undefined) return { mode: "practice", id, replay: true };
  if (length !== undefined && !context.lengths.map(String).includes(length)) return { problem: "bad-length" };
  if (boards !== undefined && !boardCount.practice.map(String).includes(boards))
    return { problem: "bad-boards" };
  const aids = Object.fromEntries(AIDS.filter((name) => query.has(name)).map((name) => [name, true]));
  if (day === undefined && (query.has("practice") || length || boards || variant.counts)) {
    return {
      mode: "practice",
      // Few basic words have another length.
      ...(length && !aids.basic && { length: Number(length) }),
      ...(boards && { boards: Number(boards) }),
      ...variant,
      ...aids,
    };
  }
  if (context.today < 1) return { problem: "clock" };
  if (day === undefined) return { mode: "daily" };
  const number = /^\d+$/.test(day) ? Number(day) : 0;
  if (number < 1) return { problem: "bad-day" };
  if (number > context.today) return { problem: "future-day" };
  return number === context.today ? { mode: "daily" } : { mode: "archive", number };
}

function flagsOf({ isograms, counts }: Variant): string[] {
  return [...(isograms ? [VARIANT_WORDS.isograms] : []), ...(counts ? [VARIANT_WORDS.counts] : [])];
}

/** What follows a game's route to ask for this puzzle. */
export function makeAddress(address: Address): string {
  const { mode, number, id, length, boards, replay } = address;
  if (mode === "daily") return "";
  if (mode === "archive") return `?day=${number}`;
  if (replay) return `?replay=${id}`;
  const flags = flagsOf(address);
  if (mode === "challenge") return `${flags.map((flag) => `?${flag}`).join("")}#c=${id}`;
  flags.push(...AIDS.filter((name) => address[name]));
  return `?${["practice", length && !address.basic && `length=${length}`, boards && `boards=${boards}`, ...flags].filter(Boolean).join("&")}`;
}

export function challengeAddress(
  locale: string,
  spellings: readonly string[],
  variant: Variant = {},
): string {
  const { isograms, counts } = variant;
  return makeAddress({
    mode: "challenge",
    id: makeChallengeCode(locale, spellings.join(" ")),
    isograms,
    counts,
  });
}

/** Where a friend plays this very puzzle. */
export function addressToShare(puzzle: Puzzle, today: number): string {
  const { locale, number, answers } = puzzle;
  if (number !== undefined) return makeAddress({ mode: number < today ? "archive" : "daily", number });
  return challengeAddress(
    locale,
    answers.map(({ spelling }) => spelling),
    puzzle,
  );
}

/** The kind of practice that is most like this puzzle. */
export function practiceKindOf(puzzle: Puzzle, dailyLength: number): PracticeKind {
  const { pool, boardCount } = definitionOf(puzzle);
  const { isograms, counts, answers } = puzzle;
  const length = pool === "all" || lengthOf(puzzle) === dailyLength ? undefined : lengthOf(puzzle);
  return {
    isograms,
    counts,
    length,
    boards: answers.length === boardCount.daily ? undefined : answers.length,
  };
}
