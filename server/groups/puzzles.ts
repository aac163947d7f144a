// The real daily puzzles.
import { GAME_IDS, type GameId, type Puzzle } from "@/lib/games/game";
import { latestDay } from "@/lib/groups/days";
import { puzzleOf } from "@/lib/puzzle/request";
import { hasEnoughGoals, schedules } from "@/lib/puzzle/schedule";
import { goalsOf, hasLanguage, languageOf } from "../words/words";
import { mapYielding, whenFree } from "../yielding";

/** A day's words as one text, with tabs between, which takes a fraction of the memory of a list. */
type Plans = Map<GameId, string[]>;

const planned = new Map<string, { latest: number; plans: Plans }>();

async function plansOf(locale: string, latest: number): Promise<Plans> {
  const known = planned.get(locale);
  if (known?.latest === latest) return known.plans;
  const goals = await goalsOf(locale);
  const games = GAME_IDS.filter((game) => hasEnoughGoals(game, goals, latest));
  const plans: Plans = new Map();
  for (const [game, days] of await whenFree(() => schedules(locale, games, goals, latest)))
    plans.set(game, await mapYielding(days, (words) => words.join("\t")));
  planned.set(locale, { latest, plans });
  return plans;
}

/** Undefined for a language that this site lacks, or a day that has begun nowhere. */
export async function dailyPuzzle(
  locale: string,
  game: GameId,
  number: number,
  now: number,
): Promise<Puzzle | undefined> {
  const latest = latestDay(now);
  if (!hasLanguage(locale) || number > latest) return undefined;
  const answers = (await plansOf(locale, latest)).get(game)?.[number - 1]?.split("\t") ?? [];
  const { letters, settings } = languageOf(locale);
  return puzzleOf({ locale, game, mode: "daily", number }, answers, { letters, tries: settings.tries });
}
