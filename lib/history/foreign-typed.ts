// Another game's figures as a player types them from its screen.
import type { Totals } from "./imported-totals";

export const TYPED_FIELDS = ["played", "won", "streak", "best"] as const;
export type TypedField = (typeof TYPED_FIELDS)[number];
export type TypedProblem = { problem: "not-a-number" | "contradictory"; fields: TypedField[] };

/** Unicode keeps each script's digits together, from zero to nine. */
function latinDigit(digit: string): string {
  let place = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - place - 1))) place++;
  return String(place % 10);
}

function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, latinDigit)
    .trim();
}

function readCount(text: string): number {
  return /^(\d{1,6}|\d{1,3}[ ,.'’٬]\d{3})$/.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
}

function readShare(text: string): number {
  const number = text.replace(/[%٪ ]/g, "").replace(/[,٫]/, ".");
  return /^\d{1,3}(\.\d+)?$/.test(number) ? Number(number) / 100 : NaN;
}

/** Many games show only the percentage won. An empty streak is none, and an empty best is the streak. */
export function readTypedTotals(
  typed: Readonly<Record<TypedField, string>>,
  wonIsPercent: boolean,
): { totals: Totals[] } | TypedProblem {
  const played = readCount(plain(typed.played));
  const isPercent = wonIsPercent || /[%٪]/.test(plain(typed.won));
  const won = isPercent
    ? Math.round(readShare(plain(typed.won)) * (played || 0))
    : readCount(plain(typed.won));
  const streak = readCount(plain(typed.streak) || "0");
  const best = plain(typed.best) ? readCount(plain(typed.best)) : streak || 0;
  const figures = { played, won, streak, best };
  const unread = TYPED_FIELDS.filter((field) => Number.isNaN(figures[field]));
  if (unread.length > 0) return { problem: "not-a-number", fields: unread };
  if (won > played) return { problem: "contradictory", fields: ["played", "won"] };
  if (streak > best) return { problem: "contradictory", fields: ["streak", "best"] };
  if (best > won) return { problem: "contradictory", fields: ["won", "best"] };
  return { totals: played > 0 ? [{ wins: [], otherWins: won, losses: played - won, streak, best }] : [] };
}
