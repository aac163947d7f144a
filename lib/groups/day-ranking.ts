// Ranks a group's members on one day.
import type { PuzzleName } from "../games/game";
import { LOST, scoreOf } from "../league/sheet";
import { makeCombinedTable, makeTable, type LeagueStanding } from "../league/table";
import type { DayResult, Group, Member } from "../protocol/groups";

const ONE_DAY = { first: 1, last: 1 };

function scoresOf({ tries, easy }: DayResult): Map<number, number> {
  return new Map([[ONE_DAY.first, scoreOf(tries, easy)]]);
}

function dayTable(members: readonly Member[], locale: string): LeagueStanding[] {
  const players = members.flatMap(({ name, results }) =>
    results
      .filter((result) => result.locale === locale)
      .map((result) => ({ player: name, game: result.game, scores: scoresOf(result) })),
  );
  return makeCombinedTable(players, ONE_DAY, ONE_DAY.first);
}

/** In the order of the day's table in one language. */
export function membersInOrder(members: readonly Member[], locale: string): Member[] {
  const table = dayTable(members, locale);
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

/** Whether a result is a win that no other member has beaten. */
export function winsDay(members: readonly Member[], result: DayResult): boolean {
  const score = scoreOf(result.tries, result.easy);
  const isBetter = ({ locale, game, tries, easy }: DayResult): boolean =>
    locale === result.locale && game === result.game && scoreOf(tries, easy) < score;
  return score !== LOST && !members.some(({ results }) => results.some(isBetter));
}

/**
 * How many members have played, and the player's rank over all games of one language if they have a win and a rival.
 * `hasFinished` counts the player even if the group has no result of theirs, as when they are offline.
 */
export function daySummary(
  { members, you }: Group,
  locale: string,
  hasFinished: boolean,
): { played: number; rank?: number } {
  const table = dayTable(members, locale);
  const own = table.find(({ player }) => player === members.find(({ id }) => id === you)?.name);
  return {
    played: members.filter(({ id, results }) => results.length > 0 || (id === you && hasFinished)).length,
    rank: own?.won && table.length > 1 ? own.rank : undefined,
  };
}
