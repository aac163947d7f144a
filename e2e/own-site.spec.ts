// Runs only in `npm run check:own-site`, on a build with test/fixtures/own-site/site.json.
import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { violations } from "./support/axe";
import { expect, test } from "./support/profiles";
import { withoutServer } from "./support/static-host";

const NAME = "Smith & Co. (Words)";
/** 2026-12-25, counted from 2025-11-20. */
const NUMBER = 401;

function scheduled(...args: string[]) {
  const launcher = process.env.E2E_OWN_SITE!;
  const output = execFileSync("node", [launcher, "schedule", "--game", "colors", "--days", "1", ...args]);
  return String(output).trim().split("\t");
}

test("its name, colors and games are on the page, and its result is read by its league", async ({
  page,
  player,
}) => {
  const [, number, word] = scheduled("--from", "2026-12-25");
  expect(number).toBe(String(NUMBER));
  await page.setViewportSize({ width: 320, height: 640 });
  await player.open("en");
  await expect(page).toHaveTitle(`Colors · ${NAME}`);
  await expect(page.locator(".logo")).toHaveText(NAME);
  await expect(page.locator(".tabs a")).toHaveText(["Colors", "Wordguess"]);
  await expect(player.button("Menu")).toBeInViewport({ ratio: 1 });
  await expect(player.game).toHaveAttribute("data-puzzle", number);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 240, 251)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 24, 26)");
  await player.guess(word);
  await expect(player.dialog.locator('image[href$="icon.svg"]')).toBeVisible();
  await expect(player.dialog.locator('use[href="#cow"]')).toHaveCount(0);
  const result = await player.copy();
  expect(result).toContain(`${NAME} Colors EN ${NUMBER} 1/6`);
  expect(await page.locator("body").innerText()).not.toContain("Wordherd");

  await page.goto("en/league");
  const stock = result.replace(NAME, "Wordherd");
  await page
    .locator("textarea")
    .fill(`25/12/2026, 09:00 - Ann Smith: ${result}\n25/12/2026, 09:01 - Ben: ${stock}`);
  await page.locator('[data-action="read"]').click();
  await page.locator('[data-action="confirm"]').click();
  await expect(page.locator('[data-player="Ann Smith"]')).toHaveAttribute("data-played", "1");
  await expect(page.locator('[data-player="Ben"]')).toHaveCount(0);
});

test("its server replays its own day's word for a group", async ({ profile }) => {
  const ann = await profile();
  await ann.page.goto("en/groups");
  await ann.page.locator('[name="player"]').fill("Ann");
  await ann.page.locator('[data-action="start"]').click();
  await ann.page.locator("[data-link]").waitFor();
  await ann.open("en");
  const number = Number(await ann.game.getAttribute("data-puzzle"));
  const date = new Date(Date.UTC(2025, 10, 19 + number)).toISOString().slice(0, 10);
  await ann.guess(scheduled("--from", date)[2]);
  await expect(ann.game).toHaveAttribute("data-status", "won");
  await ann.page.goto("en/groups");
  await expect(ann.page.locator('[data-player="Ann"][data-played="1"]').first()).toBeVisible();
});

test("its manifest, icons, preview and About are its own, and other games are not there", async ({
  page,
  request,
}) => {
  expect(await (await request.get("he/manifest.webmanifest")).json()).toMatchObject({
    short_name: NAME,
    theme_color: "#f4f0fb",
  });
  for (const [file, left, top] of [
    ["icon-180.png", 90, 90],
    ["icon-512.png", 256, 256],
    ["icon.svg", 48, 48],
    ["preview.png", 280, 315],
  ] as const) {
    const picture = sharp(await (await request.get(file)).body());
    const pixel = await picture.extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
    expect([file, pixel.toString("hex", 0, 3)]).toEqual([file, "6a2fb5"]);
  }
  const statuses = ["en/colors", "en/herd", "en/mastermind"].map(async (path) =>
    (await request.get(path)).status(),
  );
  expect(await Promise.all(statuses)).toEqual([200, 404, 404]);

  await page.goto("en/about");
  await expect(page.getByText("Our <b>club</b> plays daily.")).toBeVisible();
  await expect(page.getByText("A language model chose the answers")).not.toContainText("wrote this text");
  await expect(page.locator('meta[property="og:site_name"]')).toHaveAttribute("content", NAME);
  await page.goto("he/about");
  await expect(page.getByText("המועדון שלנו")).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test("its calendar starts on its first day, and another site's export is refused", async ({
  page,
  player,
}) => {
  await page.goto("en/archive");
  await player.button("Earlier").click();
  await expect(page.locator('a[href*="?day="]')).toHaveCount(11 + 31);
  await expect(page.locator('a[href$="?day=1"]')).toHaveAccessibleName(/November 20, 2025/);
  await page.goto("en/stats");
  await page.locator('input[type="file"]').setInputFiles("test/fixtures/export-1.json");
  await expect(page.getByText("whose puzzles have other dates")).toBeVisible();
});

test("without its server, a report leads to the address that it gives", async ({ context, player }) => {
  await withoutServer(context);
  await context.route("https://club.example/**", (route) => route.fulfill({ body: "" }));
  const [, , word] = scheduled("--from", "2026-12-25");
  await player.open("en");
  await player.guess(word);
  const opened = context.waitForEvent("request", (request) => request.url().includes("club.example"));
  await player.dialog.locator('[data-action="report"]').click();
  expect((await opened).url()).toBe(
    `https://club.example/report?from=site&locale=en&kind=answer&word=${word}`,
  );
});
