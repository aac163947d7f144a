// The statistics that other word games keep in a browser, recognized by their fields wherever they sit.
import * as v from "valibot";
import { puzzleNumber } from "../puzzle/calendar";
import { sum, Tally, type Totals } from "./balance";
import { parseJson } from "./format";

/** `language` is the other game's own code for it, where the data has one. */
export type ForeignTotals = Totals & { language?: string };
export type ForeignProblem = { problem: "contradictory" | "damaged"; fields: string };
type Found = ForeignTotals | ForeignProblem;

const TRIES = [1, 2, 3, 4, 5, 6];
const DEEPEST = 8;

const Count = v.union([Tally, v.pipe(v.string(), v.digits(), v.transform(Number), Tally)]);
const DistributionSchema = v.object({
  winDistribution: v.pipe(v.array(Count), v.maxLength(30)),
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
const ResultsSchema = v.array(
  v.object({
    won: v.boolean(),
    attempts: v.union([v.string(), v.number()]),
    date: v.pipe(
      v.string(),
      v.transform((text) => puzzleNumber(new Date(text))),
      v.integer(),
    ),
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

/** The totals, unless one of the named disagreements holds. */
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

function fromGuesses(data: v.InferOutput<typeof GuessesSchema>): Found {
  const { guesses, currentStreak: streak, maxStreak: best } = data;
  const wins = TRIES.map((tries) => guesses[tries] ?? 0);
  const losses = guesses.fail ?? Math.max(0, data.gamesPlayed - sum(wins));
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

function fromResults(results: v.InferOutput<typeof ResultsSchema>, language: string | undefined): Found {
  const won = results.filter((result) => result.won);
  const wins = TRIES.map((tries) => won.filter((result) => Number(result.attempts) === tries).length);
  let [streak, best, lastDay] = [0, 0, -Infinity];
  for (const result of [...results].sort((a, b) => a.date - b.date)) {
    streak = result.won ? (result.date - lastDay <= 1 ? streak : 0) + 1 : 0;
    best = Math.max(best, streak);
    lastDay = result.date;
  }
  return unless(
    { wins, losses: results.length - won.length, streak, best, language },
    { "won, attempts": sum(wins) !== won.length },
  );
}

function search(json: unknown, depth: number, key?: string): Found[] {
  if (depth > DEEPEST) return [];
  if (typeof json === "string")
    return /^\s*(\{|\[|"\{)/.test(json) ? search(parseJson(json), depth + 1, key) : [];
  if (typeof json !== "object" || json === null) return [];
  if ("winDistribution" in json) return [read(DistributionSchema, json, fromDistribution)];
  if ("guesses" in json && "gamesPlayed" in json) return [read(GuessesSchema, json, fromGuesses)];
  if (Array.isArray(json) && v.is(v.object({ won: v.unknown(), attempts: v.unknown() }), json[0])) {
    return [read(ResultsSchema, json, (results) => fromResults(results, key))];
  }
  return Object.entries(json).flatMap(([name, value]) => search(value, depth + 1, name));
}

/** Every distinct set of totals in the data, the largest first. */
export function findForeignTotals(json: unknown): { totals: ForeignTotals[] } | ForeignProblem {
  const distinct = new Map<string, ForeignTotals>();
  for (const found of search(json, 0)) {
    if ("problem" in found) return found;
    distinct.set(JSON.stringify(found), found);
  }
  const played = ({ wins, losses }: Totals): number => sum(wins) + losses;
  return {
    totals: [...distinct.values()]
      .filter((totals) => played(totals) > 0)
      .sort((a, b) => played(b) - played(a)),
  };
}
