// Totals brought from another word game: an opening balance that our own Colors games add to.
import * as v from "valibot";
import { DEFINITIONS } from "../games/definitions";
import { GAME_IDS, MAIN_GAME } from "../games/game";
import { sum } from "../games/sum";
import { FORMAT_VERSION, LocaleSchema } from "./format";
import { keepingUnknownFields, type Kind } from "./kind";
import { greater } from "./order";

/** The game whose statistics include the imported totals. */
export const IMPORTED_GAME = GAME_IDS.find((game) => DEFINITIONS[game].takesImports) ?? MAIN_GAME;
export const MOST_TRIES = 30;

export const Tally = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999_999));

const ImportedTotalsSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  locale: LocaleSchema,
  /** The puzzle number of the last day on which the streak is known to have been alive. */
  day: v.pipe(v.number(), v.integer()),
  /** Wins in one try, in two, and so on. */
  wins: v.pipe(v.array(Tally), v.maxLength(MOST_TRIES)),
  /** Wins whose number of tries is not known. */
  otherWins: v.optional(Tally),
  losses: Tally,
  streak: Tally,
  best: Tally,
  /** Shared by the states of one game's statistics: the id of the first that was imported. */
  source: v.optional(v.pipe(v.string(), v.maxLength(300))),
});

export type ImportedTotals = v.InferOutput<typeof ImportedTotalsSchema>;
export type Totals = Pick<ImportedTotals, "wins" | "otherWins" | "losses" | "streak" | "best">;

/** One other game: every state of its statistics that was imported, in order. Only the latest is added up. */
export type Source = { id: string; states: ImportedTotals[]; latest: ImportedTotals };

export function gamesWon({ wins, otherWins = 0 }: Totals): number {
  return sum(wins) + otherWins;
}

export function gamesPlayed(totals: Totals): number {
  return gamesWon(totals) + totals.losses;
}

/** The same for the same totals, whenever they were imported. */
export function totalsId({ locale, wins, otherWins, losses, streak, best }: ImportedTotals): string {
  return `${locale}/${[...wins, losses, streak, best].join("-")}${otherWins ? `+${otherWins}` : ""}`;
}

/** If the same totals were imported twice, the streak continues from the day of the earlier import. */
export const IMPORTED_TOTALS: Kind<ImportedTotals> = {
  prefix: "balance:",
  schema: ImportedTotalsSchema,
  idOf: totalsId,
  merge: keepingUnknownFields<ImportedTotals>(ImportedTotalsSchema, (a, b) =>
    greater(a, b, ({ day }) => [-day]),
  ),
};

/** Whether playing on could turn the earlier totals into the later. */
export function canGrowInto(earlier: Totals, later: Totals): boolean {
  const unmatched = sum(earlier.wins.map((count, index) => Math.max(0, count - (later.wins[index] ?? 0))));
  return (
    later.losses >= earlier.losses &&
    later.best >= earlier.best &&
    gamesWon(later) >= gamesWon(earlier) &&
    unmatched <= (later.otherWins ?? 0)
  );
}

/** Orders the states of one game's statistics. With equally many games, the more detailed one comes last. */
export function compareStates(a: Totals, b: Totals): number {
  return (
    gamesPlayed(a) - gamesPlayed(b) || a.best - b.best || a.streak - b.streak || sum(a.wins) - sum(b.wins)
  );
}

/** Totals without a `source` are grouped with later ones that include them and have none either. */
function sourceId(totals: ImportedTotals, all: readonly ImportedTotals[]): string {
  if (totals.source !== undefined) return totals.source;
  const later = all.findLast(
    (other) =>
      other.source === undefined &&
      other.locale === totals.locale &&
      other.day >= totals.day &&
      gamesPlayed(other) > gamesPlayed(totals) &&
      canGrowInto(totals, other),
  );
  return totalsId(later ?? totals);
}

/** Groups the totals by the game that they come from. Their order makes no difference. */
export function sourcesOf(importedTotals: readonly ImportedTotals[]): Source[] {
  const ordered = [...importedTotals].sort(
    (a, b) => compareStates(a, b) || (totalsId(a) < totalsId(b) ? -1 : 1),
  );
  const sources = new Map<string, Source>();
  for (const latest of ordered) {
    const id = sourceId(latest, ordered);
    sources.set(id, { id, latest, states: [...(sources.get(id)?.states ?? []), latest] });
  }
  return [...sources.values()];
}
