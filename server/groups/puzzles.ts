// The real daily puzzles.
import { GAME_IDS, type GameId, type Puzzle } from "@/lib/games/game";
import { latestDay } from "@/lib/groups/days";
import { puzzleOf } from "@/lib/puzzle/request";
import { hasEnoughGoals, schedules } from "@/lib/puzzle/schedule";
import { hasLanguage, languageOf } from "../words/words";

type Plans = Map<GameId, string[][]>;

const planned = new Map<string, { latest: number; plans: Plans }>();

function plansOf(locale: string, latest: number): Plans {
  const known = planned.get(locale);
  if (known?.latest === latest) return known.plans;
  const { goals } = languageOf(locale);
  const games = GAME_IDS.filter((game) => hasEnoughGoals(game, goals, latest));
  const plans = schedules(locale, games, goals, latest);
  planned.set(locale, { latest, plans });
  return plans;
}

/** Nothing for a language that this site lacks, or a day that has begun nowhere. */
export function dailyPuzzle(locale: string, game: GameId, number: number, now: number): Puzzle | undefined {
  const latest = latestDay(now);
  if (!hasLanguage(locale) || number > latest) return undefined;
  const { letters, settings } = languageOf(locale);
  const answers = plansOf(locale, latest).get(game)?.[number - 1] ?? [];
  return puzzleOf({ locale, game, mode: "daily", number }, answers, { letters, tries: settings.tries });
}
