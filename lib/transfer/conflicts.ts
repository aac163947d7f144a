// Puzzles that were played one way here and another way in an import. Only one play of each can stay.
import { slotOf, type GameId } from "../games/game";
import { IMPORTED_GAME } from "../history/imported-totals";
import { canonical } from "../history/order";
import type { GameRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import { dailyStatistics, type Result, type Statistics } from "../history/statistics";
import type { History } from "./backup";

/** `wouldReplace` if a merge keeps the imported play, as sync does. If not, the import cannot replace mine. */
export type Conflict = { mine: GameRecord; theirs: GameRecord; wouldReplace: boolean };

export type StreakChange = { locale: string; game: GameId; kept: Statistics; replaced: Statistics };

/** Whether the later record has all of the earlier one's play. */
function continues(earlier: GameRecord, later: GameRecord): boolean {
  const isOver = earlier.finishedAt !== undefined;
  if (!isOver && earlier.moves.length === 0) return true;
  const playOf = ({ answer, answers, mode, difficulty, moves, gaveUp }: GameRecord): string =>
    canonical([
      answers ?? answer,
      mode,
      difficulty,
      isOver ? [moves, !gaveUp] : moves.slice(0, earlier.moves.length),
    ]);
  return playOf(earlier) === playOf(later);
}

/** The latest first. */
export function conflictsOf(mine: readonly GameRecord[], theirs: readonly GameRecord[]): Conflict[] {
  const own = new Map(mine.map((record) => [slotOf(record), record]));
  const imported = new Map<string, GameRecord>();
  for (const record of theirs) {
    const earlier = imported.get(slotOf(record));
    if (own.has(slotOf(record)))
      imported.set(slotOf(record), earlier ? GAMES.merge(earlier, record) : record);
  }
  return [...imported]
    .map(([slot, record]) => ({ mine: own.get(slot)!, theirs: record }))
    .filter(({ mine, theirs }) => !continues(mine, theirs) && !continues(theirs, mine))
    .map((pair) => ({ ...pair, wouldReplace: !continues(pair.mine, GAMES.merge(pair.mine, pair.theirs)) }))
    .sort((a, b) => b.mine.startedAt - a.mine.startedAt);
}

/** The games whose puzzles are not among the conflicts. */
export function without(games: readonly GameRecord[], conflicts: readonly Conflict[]): GameRecord[] {
  const slots = new Set(conflicts.map(({ mine }) => slotOf(mine)));
  return games.filter((record) => !slots.has(slotOf(record)));
}

/** For each game and language with a daily game among the conflicts: its statistics after the import, for each answer. */
export function streakChanges(
  mine: Pick<History, "games" | "balances">,
  added: Pick<History, "games" | "balances">,
  conflicts: readonly Conflict[],
  { resultOf, today }: { resultOf: (record: GameRecord) => Result | undefined; today: number },
): StreakChange[] {
  const daily = conflicts.filter(
    (conflict) => conflict.mine.mode === "daily" || conflict.theirs.mode === "daily",
  );
  const subjects = new Map(
    daily.map(({ mine: { locale, game } }) => [`${locale}/${game}`, { locale, game }]),
  );
  return [...subjects.values()].map(({ locale, game }) => {
    const balances = [...mine.balances, ...added.balances].filter(
      (totals) => totals.locale === locale && game === IMPORTED_GAME,
    );
    function figuresWith(games: readonly GameRecord[]): Statistics {
      const all = [...mine.games, ...games].filter(
        (record) => record.locale === locale && record.game === game,
      );
      const bySlot = new Map(all.map((record) => [slotOf(record), record]));
      return dailyStatistics(
        [...bySlot.values()].flatMap((record) => resultOf(record) ?? []),
        today,
        balances,
      );
    }
    return {
      locale,
      game,
      kept: figuresWith(without(added.games, conflicts)),
      replaced: figuresWith(added.games),
    };
  });
}
