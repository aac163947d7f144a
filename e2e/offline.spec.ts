import { createServer } from "node:http";
import { startListening } from "@/server/address";
import { untilKept } from "./support/offline";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test.use({ serviceWorkers: "allow" });

test("after one visit every game, page and future word works offline @hosting", async ({
  player,
  page,
  context,
}) => {
  await player.open("en?practice&length=6");
  await untilKept(page, "words-6");
  await context.setOffline(true);
  await page.clock.setSystemTime(new Date("2027-02-04T12:00:00Z"));

  await page.goto("./");
  await expect(player.game).toHaveAttribute("data-puzzle", "400");
  await player.guess("stare", answerOf("en", "mastermind", 400));
  await player.openReviewTable();
  await expect(player.dialog.getByRole("rowheader")).toHaveCount(2);
  await player.open("en/colors");
  await player.guess(answerOf("en", "colors", 400));
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.open("en/wordguess");
  await page.keyboard.type(answerOf("en", "wordguess", 400));
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.open("en?practice&length=6");
  await player.guess("garden");
  await expect(player.scoredRows).toHaveCount(1);
  for (const [path, title] of Object.entries({
    today: "Today",
    stats: "Statistics",
    archive: "Archive",
    create: "Challenge a friend",
    league: "League",
    about: "About",
  })) {
    await page.goto(`en/${path}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }

  await player.open("en?practice&length=8");
  await expect(page.getByText("The word list did not load.")).toBeVisible();
  await page.goto("he");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are offline");
});

test("after an unopened language is picked offline, the root still opens a game", async ({
  player,
  page,
  context,
}) => {
  await player.open("en");
  await untilKept(page);
  await context.setOffline(true);
  await page.locator('[data-open="language"]').click();
  await player.dialog.locator('a[hreflang="he"]').click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are offline");

  await page.goto("./");
  await expect(player.game).toHaveAttribute("data-status", "playing");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await context.setOffline(false);
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
});

test("the manifest makes an installable app @hosting", async ({ player, page, context }) => {
  await player.open("he");
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  // Every test runs in a private window, which cannot install anything.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const manifest = new URL((await page.locator('link[rel="manifest"]').getAttribute("href"))!, page.url());
  for (const { src } of (await (await page.request.get(manifest.href)).json()).icons) {
    expect((await page.request.get(new URL(src, manifest).href)).headers()["content-type"]).toBe("image/png");
  }
});

test("a new worker that arrives before its files leaves offline play working @hosting", async ({
  player,
  page,
  baseURL,
}) => {
  let release: string | null = null;
  const host = createServer(async (request, response) => {
    const file = await fetch(new URL(request.url!, baseURL));
    const body = Buffer.from(await file.arrayBuffer());
    response.writeHead(file.status, {
      "Content-Type": file.headers.get("Content-Type")!,
      "Cache-Control": "no-store",
    });
    response.end(
      release && request.url!.endsWith("/sw.js") ? String(body).replaceAll(release, "0123456789ab") : body,
    );
  });
  const site = (await startListening(host, 0, "127.0.0.1")) + new URL("./", baseURL).pathname;
  try {
    await page.goto(`${site}en`);
    await untilKept(page);
    release = await page.locator("html").getAttribute("data-release");
    const fate = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const settled = new Promise((resolve) => {
        registration.onupdatefound = () => {
          const worker = registration.installing!;
          worker.onstatechange = () => resolve(worker.state);
        };
      });
      await registration.update();
      return settled;
    });
    expect(fate).toBe("redundant");
  } finally {
    host.close().closeAllConnections();
  }

  await page.goto(`${site}en/colors`);
  await player.game.waitFor();
  await player.guess(answerOf("en", "colors"));
  await expect(player.game).toHaveAttribute("data-status", "won");
});
