// Ranks a group's members on one day.
import type { PuzzleName } from "../games/game";
import { LOST } from "../league/sheet";
import { makeCombinedTable, makeTable } from "../league/table";
import type { DayResult, Group, Member } from "../protocol/groups";

const ONE_DAY = { first: 1, last: 1 };

function scoresOf({ tries }: DayResult): Map<number, number> {
  return new Map([[ONE_DAY.first, tries ?? LOST]]);
}

/** In the order of the day's table in one language. */
export function membersInOrder(members: readonly Member[], locale: string): Member[] {
  const players = members.flatMap(({ name, results }) =>
    results
      .filter((result) => result.locale === locale)
      .map((result) => ({ player: name, game: result.game, scores: scoresOf(result) })),
  );
  const table = makeCombinedTable(players, ONE_DAY, ONE_DAY.first);
  const places = new Map(table.map(({ player }, place) => [player, place]));
  const placeOf = ({ name, results }: Member): number =>
    places.get(name) ?? table.length + Number(results.length === 0);
  return [...members].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The player's rank among those who finished a puzzle. Undefined unless they won and somebody else finished too. */
export function placeIn(
  { members, you }: Group,
  { locale, game }: PuzzleName,
): { rank: number; among: number } | undefined {
  const players = members.flatMap(({ id, results }) =>
    results
      .filter((result) => result.locale === locale && result.game === game)
      .map((result) => ({ player: id, scores: scoresOf(result) })),
  );
  const own = makeTable(players, ONE_DAY, ONE_DAY.first).find(({ player }) => player === you);
  return own?.won && players.length > 1 ? { rank: own.rank, among: players.length } : undefined;
}
