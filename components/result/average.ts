export function formatAverage(tries: number | undefined, locale: string): string | undefined {
  return tries?.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
