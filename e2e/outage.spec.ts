// The games and the service worker, beside an API that works, fails or hangs.
import { keptFiles, untilKept } from "./support/offline";
import { expect, test, type Player } from "./support/player";
import { DAY, NOON, start } from "./support/server-steps";
import { answerOf } from "./support/words";

async function turnAllOn(player: Player) {
  for (const route of ["sync", "groups", "race"]) await start(player, `en/${route}`);
}

test.use({ now: NOON.toISOString() });

const OUTAGES = { "answers 503": (route) => route.fulfill({ status: 503 }), hangs: () => {} };

for (const [outage, answer] of Object.entries(OUTAGES))
  test(`while the API ${outage} the games play, and afterwards all arrives`, async ({
    player,
    page,
    context,
  }) => {
    await turnAllOn(player);
    await context.route("**/api/v1/**", answer);
    await player.open("en/wordguess");
    await page.keyboard.type(answerOf("en", "wordguess", DAY));
    await expect(player.game).toHaveAttribute("data-status", "won");
    await player.open("en/colors");
    await player.guess(answerOf("en", "colors", DAY));
    await expect(player.dialog.locator('[data-action="copy"]')).toBeVisible();

    await context.unrouteAll({ behavior: "ignoreErrors" });
    await page.goto("en/groups");
    await expect(page.locator("[data-played]")).toHaveAttribute("data-played", "2");
    await page.goto("en/sync");
    await expect(page.locator("[data-sync]")).toHaveAttribute("data-sync", "saved");
  });

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the service worker neither keeps nor answers anything of the API @hosting", async ({
    player,
    page,
    context,
  }) => {
    await player.open();
    await untilKept(page);
    const fromWorker = { api: new Set<boolean>(), pages: new Set<boolean>() };
    page.on("response", (response) => {
      if (response.url().includes("/api/")) fromWorker.api.add(response.fromServiceWorker());
      if (response.request().isNavigationRequest()) fromWorker.pages.add(response.fromServiceWorker());
    });
    await turnAllOn(player);
    expect(fromWorker).toEqual({ api: new Set([false]), pages: new Set([true]) });
    expect((await keptFiles(page)).filter((url) => url.includes("/api/"))).toEqual([]);

    await context.setOffline(true);
    await page.goto("en/sync");
    await expect(page.locator("main").getByRole("alert")).toContainText("connection");
  });
});
