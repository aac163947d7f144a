import type { BrowserContextOptions } from "@playwright/test";
import { expect, Player, test as base } from "./player";
import { skipRules } from "./skip-rules";

/** Without `now`, the profile has the real clock, as the server has. */
type ProfileOptions = BrowserContextOptions & { now?: Date };

/** `profile()` is one more browser, with its own cookies and storage. */
export const test = base.extend<{ profile: (options?: ProfileOptions) => Promise<Player> }>({
  profile: async ({ browser }, run) => {
    const players: Player[] = [];
    const errors: Error[] = [];
    await run(async ({ now, ...options } = {}) => {
      const context = await browser.newContext(options);
      context.on("weberror", (event) => errors.push(event.error()));
      if (now) await context.clock.install({ time: now });
      await skipRules(context);
      const player = new Player(await context.newPage());
      players.push(player);
      return player;
    });
    for (const { page } of players) await page.context().close();
    expect(errors).toEqual([]);
  },
});

export { expect };
