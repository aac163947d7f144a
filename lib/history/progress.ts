// Skill and luck over time.
import { sum } from "../games/sum";

export const MEASURES = ["skill", "luck"] as const;
export type Measure = (typeof MEASURES)[number];

/** From 0 to 100. A game in which nothing was left to chance has no luck. */
export type Scores = Partial<Record<Measure, number>>;

/** A daily game, with its scores once it is rated. */
export type RatedDay = Scores & { number: number };

/** The mean scores of the games from one puzzle to another. */
export type Point = Scores & { first: number; last: number };

const MOST_POINTS = 24;

export function meanOf(games: readonly Scores[], measure: Measure): number | undefined {
  const values = games.flatMap((game) => game[measure] ?? []);
  return values.length > 0 ? Math.round(sum(values) / values.length) : undefined;
}

/** The games in runs of `size`, oldest first. Only the oldest run may be shorter. */
export function pointsOf(days: readonly RatedDay[]): { points: Point[]; size: number } {
  const sorted = [...days].sort((a, b) => a.number - b.number);
  const size = Math.max(1, Math.ceil(sorted.length / MOST_POINTS));
  const points: Point[] = [];
  for (let end = sorted.length; end > 0; end -= size) {
    const run = sorted.slice(Math.max(0, end - size), end);
    const numbers = run.map(({ number }) => number);
    points.unshift({
      first: Math.min(...numbers),
      last: Math.max(...numbers),
      skill: meanOf(run, "skill"),
      luck: meanOf(run, "luck"),
    });
  }
  return { points, size };
}
