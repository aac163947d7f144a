// Finds the games that the server lacks. There is no queue, so a lost response or a restored backup needs no
// special handling.
import { slotOf } from "../games/game";
import type { GameRecord } from "../history/record";
import { LOST, MOST_SHEET_TRIES, parseDays, type ScoresByDay } from "../league/sheet";
import type { PostedResults, PostedGame } from "../protocol/groups";
import { hash } from "../puzzle/hash";

type Sheet = { counted: ScoresByDay; hinted: ScoresByDay };

export function hashOfPlay({ difficulty, moves }: Pick<PostedGame, "difficulty" | "moves">): number {
  return hash([difficulty, ...moves].join(" "));
}

/** The wanted games among those finished since the player first joined a group, latest first. */
function gamesWhere(
  records: readonly GameRecord[],
  { firstDay = Infinity, sheets }: PostedResults,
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

/** The daily games that the server lacks, or does not yet know to be hinted. */
export function unpostedGames(records: readonly GameRecord[], held: PostedResults): PostedGame[] {
  return gamesWhere(
    records,
    held,
    ({ mode, number, hinted }, sheet) =>
      mode === "daily" && !sheet?.hinted.has(number) && (hinted || !sheet?.counted.has(number)),
  );
}

/** With sync on, the games for which the server counts a different play, such as another device's. */
export function disputedGames(records: readonly GameRecord[], held: PostedResults): PostedGame[] {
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

/** The games for the next request, all of one language. */
export function nextBatch(games: readonly PostedGame[], most: number): PostedGame[] {
  return games.filter(({ locale }) => locale === games[0]?.locale).slice(0, most);
}
