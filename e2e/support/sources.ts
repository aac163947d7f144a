// Opens a board on each kind of source: a game's own page, a pack and a race.
import type { APIRequestContext } from "@playwright/test";
import type { GameId } from "@/lib/games/game";
import { fragmentFor } from "@/lib/pack/address";
import { makePackCode } from "@/lib/pack/code";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { packOf } from "@/test/packs";
import { call } from "./api";
import { LOCALES } from "./languages";
import { test as base, expect, type Player } from "./player";
import { answerOf } from "./words";

type Opener = (player: Player, locale: string, game: GameId, rival: APIRequestContext) => Promise<unknown>;

const OPENERS = {
  // Practice would deal any word, and the archive has Give up too.
  game: ({ page }, locale, game) => page.goto(`${locale}${game === "mastermind" ? "" : `/${game}`}?day=358`),
  async pack({ page }, locale, game) {
    const code = await makePackCode(packOf([answerOf(locale, game, 358)], { locale, game, realWords: true }));
    await page.goto(`${locale}/pack${fragmentFor("play", code)}`);
    await page.locator('[data-action="go"]').click();
  },
  async race({ page }, locale, game, rival) {
    const terms = { locale, game, rounds: 1, seconds: 300 };
    const { invitation, race } = await call(rival, RACE_ROUTES.create, terms);
    await call(page.request, RACE_ROUTES.join, { invitation });
    await call(rival, RACE_ROUTES.go, { id: race.id, serial: 1 });
    await page.goto(`${locale}/race#${invitation}`);
  },
} satisfies Record<string, Opener>;

export const SOURCES = Object.keys(OPENERS) as (keyof typeof OPENERS)[];

type Fixtures = {
  source: (typeof SOURCES)[number];
  openBoard: (locale?: string, game?: GameId) => Promise<void>;
};

export const test = base.extend<Fixtures>({
  source: ["game", { option: true }],
  openBoard: ({ source, player, request }, run) =>
    run(async (locale = "en", game = "mastermind") => {
      base.skip(!LOCALES.includes(locale), "not in this build");
      player.locale = locale;
      await OPENERS[source](player, locale, game, request);
      await expect(player.game).toHaveAttribute("data-status", "playing", { timeout: 15_000 });
    }),
});

export { expect };
