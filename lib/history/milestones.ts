// Things that a player has done once. None runs out, and none asks for a number of games.
import type { Game } from "../games/game";
import { outcome, triesSpent } from "../games/play";
import { SITE } from "../site/identity";
import type { StoredMilestone } from "./milestone-kind";
import type { GameRecord } from "./record";
import { DAYS_PER_REST_DAY, streakOf } from "./streak";
import { countedDays, countGame, factsStartingWith, isUnaided, type Tally } from "./tally";

const DERIVED = {
  hard: (tally) => tally.has("won-hard"),
  swift: (tally) => tally.has("won-swiftly"),
  flawless: (tally) => tally.has("won-flawlessly"),
  everyGame: (tally) => SITE.games.every((game) => tally.has(`won-game ${game}`)),
  fullDay: (tally) =>
    factsStartingWith(tally, "daily").some((fact) => (tally.get(fact) ?? 0) >= SITE.games.length),
  week: (tally) => streakOf(countedDays(tally), Infinity).best >= DAYS_PER_REST_DAY,
  language: (tally) => factsStartingWith(tally, "won-language").length > 1,
  archive: (tally) => tally.has("won-mode archive"),
  challenge: (tally) => tally.has("won-mode challenge"),
} satisfies Record<string, (tally: Tally) => boolean>;

type DerivedMilestone = keyof typeof DERIVED;
export type Milestone = DerivedMilestone | StoredMilestone;

/** In the order in which they are shown. */
export const MILESTONES: readonly Milestone[] = [
  "lessons",
  "riddle",
  "swift",
  "flawless",
  "hard",
  "coach",
  "everyGame",
  "fullDay",
  "week",
  "archive",
  "challenge",
  "language",
];

export function derivedMilestones(tally: Tally): Milestone[] {
  return (Object.keys(DERIVED) as DerivedMilestone[]).filter((name) => DERIVED[name](tally));
}

/** The milestones that the history would lack without one of its games. */
export function milestonesOwedTo(record: GameRecord, tally: Tally): Milestone[] {
  const without = new Map(tally);
  countGame(without, record, -1);
  const others = derivedMilestones(without);
  return derivedMilestones(tally).filter((name) => !others.includes(name));
}

export function beatsCoach(game: Game, coach: { lineWins: boolean; lineTries: number }): boolean {
  if (outcome(game) !== "won" || !isUnaided({ ...game, ...game.puzzle })) return false;
  return !coach.lineWins || triesSpent(game) < coach.lineTries;
}
