// Enough goals, and enough tries.
import type { Language } from "@/catalog/folder";
import type { Goal } from "@/lib/puzzle/schedule";
import { fairTries, TRIED_GAMES } from "@/lib/solver/simulate";
import type { Finding } from "./finding";

const YEAR = 365;

export function checkFairness({ letters, settings }: Language, daily: readonly Goal[]): Finding[] {
  const goals = daily.filter((goal) => goal.retired === undefined).map((goal) => letters.read(goal.spelling));
  const findings = TRIED_GAMES.flatMap((game): Finding[] => {
    const needed = fairTries(game, goals);
    const message = `tries.${game}: the simulation needs ${needed} for the game to be no harder than in English`;
    return settings.tries[game] < needed
      ? [{ file: "language.json", message, warning: settings.provisional }]
      : [];
  });
  if (goals.length < YEAR) {
    findings.push({
      file: "goals.txt",
      message: `the list is short: the daily word repeats after ${goals.length} days`,
      warning: true,
    });
  }
  return findings;
}
