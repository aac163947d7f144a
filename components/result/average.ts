import { formatNumber } from "@/lib/language/localize";

export function formatAverage(tries: number | undefined, ui: string): string | undefined {
  return tries === undefined
    ? undefined
    : formatNumber(tries, ui, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
