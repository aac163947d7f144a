import { formatNumber } from "@/lib/language/localize";

export function formatAverage(tries: number | undefined, locale: string): string | undefined {
  return tries === undefined
    ? undefined
    : formatNumber(tries, locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
