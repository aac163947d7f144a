// Which of a device's games the server lacks. Nothing is queued, so a lost answer or an older backup needs no repair.
import type { GameRecord } from "../history/record";
import { parseDays } from "../league/sheet";
import type { Held, PostedGame } from "../protocol/groups";

/** The finished daily games from the first day in a group on that the server has not got, or not as hinted. */
export function owedGames(records: readonly GameRecord[], { firstDay, sheets }: Held): PostedGame[] {
  if (firstDay === undefined) return [];
  const held = new Map(
    sheets.map(({ locale, game, days, hinted }) => [
      `${locale}/${game}`,
      { counted: parseDays(days), hinted: parseDays(hinted) },
    ]),
  );
  const owed = records.flatMap((record): PostedGame[] => {
    const { locale, game, mode, number = 0, difficulty, moves, gaveUp, hinted, finishedAt } = record;
    if (mode !== "daily" || finishedAt === undefined || number < firstDay) return [];
    const sheet = held.get(`${locale}/${game}`);
    if (sheet?.hinted.has(number) || (sheet?.counted.has(number) && !hinted)) return [];
    return [{ locale, game, mode, number, difficulty, moves, gaveUp, hinted }];
  });
  return owed.sort((a, b) => b.number - a.number);
}

/** As many as one request takes, which are of one language. */
export function nextBatch(owed: readonly PostedGame[], most: number): PostedGame[] {
  return owed.filter(({ locale }) => locale === owed[0]?.locale).slice(0, most);
}
