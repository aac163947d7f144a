// The statistics that other word games keep in a browser, recognized by their fields wherever they sit.
import * as v from "valibot";
import { sum } from "../games/sum";
import { gamesPlayed, MOST_TRIES, Tally, type ImportedTotals, type Totals } from "./imported-totals";
import { Day, lastDayOf, playedDays } from "./foreign-dates";
import { FORMAT_VERSION, parseJson } from "./format";

/** Where the data has them: the other game's own code for the language, and the puzzle number of its last game. */
export type ForeignTotals = Totals & { language?: string; lastDay?: number };
/** `leftOut` has the keys of other modes, and of totals that cannot be read. */
export type Foreign = { totals: ForeignTotals[]; leftOut?: string[] };
export type ForeignProblem = { problem: "contradictory" | "damaged"; fields: string };
type Found = ForeignTotals | ForeignProblem;

/** Every shape that is read has one of these. */
export const FOREIGN_FIELDS = ["winDistribution", "guesses", "attempts"];

const USUAL_TRIES = 6;
const DEEPEST = 8;
/** A language's code with more than a region after it, as in `en_speed_daily`. */
const MODE_KEY = /^[a-z]{2,3}(-\w{2,4})?_(?!([A-Z]{2}|results|history|games|stats|statistics)$)/;

const Count = v.union([Tally, v.pipe(v.string(), v.digits(), v.transform(Number), Tally)]);
const DistributionSchema = v.object({
  winDistribution: v.pipe(v.array(Count), v.maxLength(MOST_TRIES)),
  gamesFailed: Count,
  currentStreak: Count,
  bestStreak: Count,
  totalGames: Count,
});
const GuessesSchema = v.object({
  guesses: v.record(v.string(), Count),
  currentStreak: Count,
  maxStreak: Count,
  gamesPlayed: Count,
  gamesWon: v.optional(Count),
});
const PlayedSchema = v.object({
  guesses: v.record(v.string(), Count),
  streak: Count,
  maxStreak: Count,
  played: Count,
});
const ResultsSchema = v.array(
  v.object({
    won: v.boolean(),
    attempts: v.union([v.string(), v.number()]),
    date: Day,
  }),
);

function read<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  convert: (data: v.InferOutput<Schema>) => Found,
): Found {
  const result = v.safeParse(schema, json, { abortEarly: true });
  return result.success
    ? convert(result.output)
    : { problem: "damaged", fields: v.getDotPath(result.issues[0]) ?? "" };
}

/** The totals, unless their fields contradict each other. */
function unless(totals: ForeignTotals, disagreements: Record<string, boolean>): Found {
  const fields = Object.keys(disagreements).find((names) => disagreements[names]);
  return fields ? { problem: "contradictory", fields } : totals;
}

function fromDistribution(data: v.InferOutput<typeof DistributionSchema>): Found {
  const { winDistribution: wins, gamesFailed: losses, currentStreak: streak, bestStreak: best } = data;
  return unless(
    { wins, losses, streak, best },
    {
      "totalGames, winDistribution, gamesFailed": data.totalGames !== sum(wins) + losses,
      "currentStreak, bestStreak": streak > best,
      "bestStreak, winDistribution": best > sum(wins),
    },
  );
}

function winsByTries(winsIn: (tries: number) => number): number[] {
  const wins = Array.from({ length: MOST_TRIES }, (_, index) => winsIn(index + 1));
  return wins.slice(0, Math.max(USUAL_TRIES, wins.findLastIndex((count) => count > 0) + 1));
}

function guessCounts(guesses: Record<string, number>, played: number): Pick<Totals, "wins" | "losses"> {
  const wins = winsByTries((tries) => guesses[tries] ?? 0);
  return { wins, losses: guesses.fail ?? Math.max(0, played - sum(wins)) };
}

function fromGuesses(data: v.InferOutput<typeof GuessesSchema>): Found {
  const { currentStreak: streak, maxStreak: best } = data;
  const { wins, losses } = guessCounts(data.guesses, data.gamesPlayed);
  return unless(
    { wins, losses, streak, best },
    {
      "gamesWon, guesses": (data.gamesWon ?? sum(wins)) !== sum(wins),
      "gamesPlayed, guesses": data.gamesPlayed !== sum(wins) + losses,
      "currentStreak, maxStreak": streak > best,
      "maxStreak, guesses": best > sum(wins),
    },
  );
}

function fromPlayed(data: v.InferOutput<typeof PlayedSchema>): Found {
  const { streak, maxStreak: best } = data;
  const { wins, losses } = guessCounts(data.guesses, data.played);
  return unless(
    { wins, losses, streak, best },
    {
      "played, guesses": data.played !== sum(wins) + losses,
      "streak, maxStreak": streak > best,
      "maxStreak, guesses": best > sum(wins),
    },
  );
}

function fromResults(results: v.InferOutput<typeof ResultsSchema>, language: string): Found {
  const won = results.filter((result) => result.won);
  const wins = winsByTries((tries) => won.filter((result) => Number(result.attempts) === tries).length);
  let [streak, best, lastDay] = [0, 0, -Infinity];
  for (const result of [...results].sort((a, b) => a.date - b.date)) {
    // A second win on one day is no second day of the streak.
    const gap = result.date - lastDay;
    streak = result.won ? (gap <= 1 ? Math.max(1, streak + gap) : 1) : 0;
    best = Math.max(best, streak);
    lastDay = result.date;
  }
  return unless(
    { wins, losses: results.length - won.length, streak, best, language, lastDay },
    { "won, attempts": sum(wins) !== won.length },
  );
}

function recognize(json: object, key: string): Found | undefined {
  if (Array.isArray(json)) {
    const isResults = v.is(v.object({ won: v.unknown(), attempts: v.unknown() }), json[0]);
    return isResults ? read(ResultsSchema, json, (results) => fromResults(results, key)) : undefined;
  }
  if ("winDistribution" in json) return read(DistributionSchema, json, fromDistribution);
  if ("guesses" in json && "gamesPlayed" in json) return read(GuessesSchema, json, fromGuesses);
  if ("guesses" in json && "played" in json) return read(PlayedSchema, json, fromPlayed);
  return undefined;
}

/** Called for every object and list, with the totals that it holds, if any. */
type Report = (key: string, json: object, found?: Found) => void;

function search(json: unknown, key: string, depth: number, report: Report): void {
  if (depth > DEEPEST) return;
  if (typeof json === "string" && /^\s*(\{|\[|"\{)/.test(json))
    search(parseJson(json), key, depth + 1, report);
  if (typeof json !== "object" || json === null) return;
  const found = recognize(json, key);
  report(key, json, found);
  if (found) return;
  if (Array.isArray(json)) for (const item of json) search(item, key, depth + 1, report);
  else for (const [name, value] of Object.entries(json)) search(value, name, depth + 1, report);
}

function later(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.max(a, b);
}

/** Every distinct set of totals in the data, the largest first. A faulty set is an error only if none is valid. */
export function findForeignTotals(json: unknown): Foreign | ForeignProblem | undefined {
  const distinct = new Map<string, ForeignTotals>();
  const leftOut = new Set<string>();
  let firstProblem: ForeignProblem | undefined;
  // Totals without a date may be stored beside the last game's state, which has one.
  let lastPlayed: number | undefined;
  search(json, "", 0, (key, object, found) => {
    if (!found) lastPlayed = playedDays(object).reduce(later, lastPlayed);
    else if (MODE_KEY.test(key)) leftOut.add(key);
    else if ("problem" in found) {
      firstProblem ??= found;
      leftOut.add(key || found.fields);
    } else if (gamesPlayed(found) > 0) {
      const { lastDay = lastDayOf(object), ...figures } = found;
      const id = JSON.stringify(figures);
      distinct.set(id, { ...figures, lastDay: later(distinct.get(id)?.lastDay, lastDay) });
    }
  });
  const totals = [...distinct.values()]
    .map(({ lastDay = lastPlayed, ...figures }) => ({ ...figures, lastDay }))
    .sort((a, b) => gamesPlayed(b) - gamesPlayed(a));
  if (totals.length === 0 && (firstProblem || leftOut.size === 0)) return firstProblem;
  return leftOut.size > 0 ? { totals, leftOut: [...leftOut] } : { totals };
}

/** Totals without a date are taken to be today's. With one, a streak that has missed a day is over. */
export function toImportedTotals(foreign: ForeignTotals, locale: string, today: number): ImportedTotals {
  const { language, lastDay = today, ...totals } = foreign;
  const streak = lastDay >= today - 1 ? totals.streak : 0;
  return { version: FORMAT_VERSION, locale, day: Math.min(lastDay, today), ...totals, streak };
}
