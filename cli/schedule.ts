import { readGoals, readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import type { GameId } from "@/lib/games/game";
import { makeDate, parseDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { hasEnoughGoals, isActive, schedule } from "@/lib/puzzle/schedule";

type Options = { locale: string; game: GameId; from?: string; days: string };

const LAST_DATE = "9999-12-31";

export function printSchedule({ locale, game, from, days }: Options): void {
  const goals = readGoals(readLanguage(locale));
  const first = from === undefined ? puzzleNumber(new Date()) : parseDate(from);
  if (first === undefined) throw new InputError(`--from must be a real date as YYYY-MM-DD, not "${from}".`);
  if (first < 1) throw new InputError(`There is no puzzle before ${makeDate(1)}.`);
  if (!/^\d+$/.test(days) || Number(days) < 1)
    throw new InputError(`--days must be a whole number from 1, not "${days}".`);
  const last = first + Number(days) - 1;
  if (last > (parseDate(LAST_DATE) ?? 0)) throw new InputError(`--days reaches past ${LAST_DATE}.`);
  if (!goals.daily.some((goal) => isActive(goal, 1) && isActive(goal, last))) {
    throw new InputError(
      `locales/${locale}/goals.txt needs a goal of the daily length that is neither added nor retired.`,
    );
  }

  if (!hasEnoughGoals(game, goals, first))
    throw new InputError(`locales/${locale}/goals.txt has too few goals for ${game}.`);

  const lines = schedule(locale, game, goals, last)
    .slice(first - 1)
    .map((word, index) => `${makeDate(first + index)}\t${first + index}\t${word}\n`);
  process.stdout.write(lines.join(""));
}
