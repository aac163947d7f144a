// Which of a device's games the server lacks. Nothing is queued, so a lost answer or an older backup needs no repair.
import { slotOf } from "../games/game";
import type { GameRecord } from "../history/record";
import { LOST, MOST_SHEET_TRIES, parseDays, type ScoresByDay } from "../league/sheet";
import type { Held, PostedGame } from "../protocol/groups";
import { hash } from "../puzzle/hash";

type Sheet = { counted: ScoresByDay; hinted: ScoresByDay };

export function hashOfPlay({ difficulty, moves }: Pick<PostedGame, "difficulty" | "moves">): number {
  return hash([difficulty, ...moves].join(" "));
}

/** Of the finished games from the first day in a group on, the latest first. */
function gamesWhere(
  records: readonly GameRecord[],
  { firstDay = Infinity, sheets }: Held,
  isWanted: (record: GameRecord & { number: number }, sheet?: Sheet) => boolean | undefined,
): PostedGame[] {
  const held = new Map(
    sheets.map(({ locale, game, days, hinted }) => [
      `${locale}/${game}`,
      { counted: parseDays(days), hinted: parseDays(hinted) },
    ]),
  );
  const games = records.flatMap((record): PostedGame[] => {
    const { locale, game, mode, number = 0, difficulty, moves, gaveUp, hinted, finishedAt } = record;
    if (finishedAt === undefined || number < firstDay) return [];
    if (!isWanted({ ...record, number }, held.get(`${locale}/${game}`))) return [];
    return [{ locale, game, mode, number, difficulty, moves, gaveUp, hinted }];
  });
  return games.sort((a, b) => b.number - a.number);
}

/** The daily games that the server has not got, or not as hinted. */
export function unpostedGames(records: readonly GameRecord[], held: Held): PostedGame[] {
  return gamesWhere(
    records,
    held,
    ({ mode, number, hinted }, sheet) =>
      mode === "daily" && !sheet?.hinted.has(number) && (hinted || !sheet?.counted.has(number)),
  );
}

/** With sync on, the games of which the server counts another play, as one from another device. */
export function disputedGames(records: readonly GameRecord[], held: Held): PostedGame[] {
  if (!held.latest) return [];
  const plays = new Map(held.latest.map((each) => [slotOf({ ...each, mode: "daily" }), each.play]));
  return gamesWhere(records, held, (record, sheet) => {
    const { mode, number, result } = record;
    const [counted, play] = [sheet?.counted.get(number), plays.get(slotOf(record))];
    if (counted === undefined) return false;
    if (mode !== "daily") return true;
    if (play !== undefined) return play !== hashOfPlay(record);
    return result && counted !== (result.won ? Math.min(result.tries, MOST_SHEET_TRIES) : LOST);
  });
}

/** As many as one request takes, which are of one language. */
export function nextBatch(owed: readonly PostedGame[], most: number): PostedGame[] {
  return owed.filter(({ locale }) => locale === owed[0]?.locale).slice(0, most);
}
