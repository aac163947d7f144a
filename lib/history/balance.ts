// Totals brought from another word game: an opening balance beside our own Colors games.
import * as v from "valibot";
import { FORMAT_VERSION, LocaleSchema } from "./record";

export const Tally = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999_999));

export const BalanceSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  locale: LocaleSchema,
  /** The puzzle number of the day of the import, on which the streak was alive. */
  day: v.pipe(v.number(), v.integer()),
  /** Wins in one try, in two, and so on. */
  wins: v.pipe(v.array(Tally), v.maxLength(30)),
  losses: Tally,
  streak: Tally,
  best: Tally,
});

export type Balance = v.InferOutput<typeof BalanceSchema>;
export type Totals = Pick<Balance, "wins" | "losses" | "streak" | "best">;

/** The same for the same totals, whenever they were imported. */
export function balanceId({ locale, wins, losses, streak, best }: Balance): string {
  return `${locale}/${[...wins, losses, streak, best].join("-")}`;
}

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
