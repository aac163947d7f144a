// What a host's `site.json` changes in the code. The build writes it into each bundle, so none reads it at run time.
import { GAME_IDS, type GameId } from "../games/game";

export type SiteIdentity = {
  name: string;
  /** In the order of the tabs. The first is at `/{locale}`. */
  games: readonly [GameId, ...GameId[]];
  /** The date of puzzle 1, as YYYY-MM-DD. */
  firstDay: string;
  hasLogo?: boolean;
  /** Where a static site sends reports of words. */
  reports?: string;
};

export const STOCK: SiteIdentity = { name: "Wordherd", games: GAME_IDS, firstDay: "2026-01-01" };

// eslint-disable-next-line no-restricted-globals -- the build replaces it with a constant
export const SITE: SiteIdentity = { ...STOCK, ...(JSON.parse(process.env.WORDHERD_SITE || "{}") as object) };

export const [HOME_GAME] = SITE.games;
