import type { GameId } from "../games/game";
import type { Additions } from "./additions";
import { gamesPlayed, IMPORTED_GAME, sourcesOf } from "../history/imported-totals";

export type Focus = { locale: string; game: GameId };

/** The game and language to show after an import: the current ones if they gained anything, else those that gained most. */
export function focusOf(
  { games, balances }: Pick<Additions, "games" | "balances">,
  offered: readonly string[],
  shown: Focus,
): Focus | undefined {
  const added = [
    ...games.map(({ locale, game }) => ({ locale, game, count: 1 })),
    ...sourcesOf(balances).map(({ latest }) => ({
      locale: latest.locale,
      game: IMPORTED_GAME,
      count: gamesPlayed(latest),
    })),
  ];
  if (added.some(({ locale, game }) => locale === shown.locale && game === shown.game)) return shown;
  const totals = new Map<string, { focus: Focus; count: number }>();
  for (const { count, ...focus } of added.filter(({ locale }) => offered.includes(locale))) {
    const key = `${focus.locale}/${focus.game}`;
    totals.set(key, { focus, count: count + (totals.get(key)?.count ?? 0) });
  }
  return [...totals.values()].sort((a, b) => b.count - a.count)[0]?.focus;
}
