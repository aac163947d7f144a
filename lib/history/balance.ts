// Totals brought from another word game: an opening balance beside our own Colors games.
import * as v from "valibot";
import { FORMAT_VERSION, LocaleSchema } from "./format";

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

/** The balances that count. A later state of the same statistics stands in for an earlier one, and is not added to it. */
export function currentBalances(balances: readonly Balance[]): Balance[] {
  const includes = (later: Balance, earlier: Balance): boolean =>
    later !== earlier &&
    later.locale === earlier.locale &&
    later.day >= earlier.day &&
    later.losses >= earlier.losses &&
    later.best >= earlier.best &&
    sum(later.wins) + later.losses > sum(earlier.wins) + earlier.losses &&
    earlier.wins.every((count, index) => (later.wins[index] ?? 0) >= count);
  return balances.filter((balance) => !balances.some((other) => includes(other, balance)));
}

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
