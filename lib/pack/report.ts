// What a group's owner is told of a pack.
import type { TableRows } from "../text/spreadsheet-csv";
import { countMarks, isOpen, MARKS } from "./marks";

type Report = { words: readonly string[]; members: readonly { name: string; marks: string }[] };

type WordTally = { index: number; word: string; missed: number; played: number };

function tallies({ words, members }: Report): WordTally[] {
  return words.map((word, index) => {
    const { found, played } = countMarks(members.map(({ marks }) => marks[index] ?? "").join(""));
    return { index, word, missed: played - found, played };
  });
}

export function mostMissed(report: Report): WordTally[] {
  return tallies(report)
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.played - b.played);
}

export function missedBy(marks: string, words: readonly string[]): string[] {
  return words.filter((_, index) => marks[index] === MARKS.lost);
}

/** A row a member and a column a word, with 1 for found and 0 for missed. The last row counts each word's misses. */
export function reportRows(
  report: Report,
  labels: Record<"player" | "played" | "won" | "missed", string>,
): TableRows {
  const { words, members } = report;
  const rows = members.map(({ name, marks }) => {
    const { played, found } = countMarks(marks);
    return [
      name,
      played,
      found,
      ...words.map((_, index) => (isOpen(marks, index) ? "" : Number(marks[index] === MARKS.won))),
    ];
  });
  const misses = [labels.missed, "", "", ...tallies(report).map(({ missed }) => missed)];
  return [[labels.player, labels.played, labels.won, ...words], ...rows, misses];
}
