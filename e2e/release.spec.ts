// What release 1.0 left in a browser, a file or a link opens whole.
import { KEYS, RELEASE, releasedJson } from "../test/release";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action } from "./support/server-steps";

const now = new Date(KEYS.playedAt);
const EXPORT = releasedJson("export");

async function expectWhole(player: Player) {
  const { page } = player;
  await page.goto("en/stats?game=colors");
  await expect(page.locator("[data-figure]")).toHaveText(["17", "88%", "4", "7"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const saved = JSON.parse((await player.save("Export file")).text);
  // An import leaves this device's own list of languages.
  const { locales, ...preferences } = EXPORT.preferences;
  for (const { games } of [saved, EXPORT]) games.sort((a, b) => a.startedAt - b.startedAt);
  expect(saved).toMatchObject({ ...EXPORT, preferences });
}

async function expectImported(player: Player) {
  await action(player, "confirm").click();
  await expect(player.dialog).toContainText("Added");
  await expectWhole(player);
}

test("the browser profile", async ({ profile, baseURL }) => {
  const storageState = releasedJson("profile");
  storageState.origins[0].origin = new URL(baseURL).origin;
  const player = await profile({ now, storageState });
  const { page } = player;
  await expectWhole(player);
  for (const path of ["en/wordguess", "en/herd", "en/colors", "en?day=2", "en"]) {
    await player.open(path);
    await expect(player.game).toHaveAttribute("data-status", "won");
  }
  await player.open("en/colors?practice");
  await expect(player.scoredRows).toHaveText([/XYLYL/]);
  await page.goto("en/league");
  await expect(page.locator('[data-player="Mum"]')).toHaveAttribute("data-played", "2");
  await page.goto("en/pack");
  await page.getByRole("link", { name: /Week 3/ }).click();
  await action(player, "go").click();
  await expect(player.scoredRows).toHaveText([/^ICE CREAK/]);
});

test("the export", async ({ profile }) => {
  const player = await profile({ now });
  await player.page.goto("en/stats", { waitUntil: "networkidle" });
  await player.page.getByLabel("Choose a file").setInputFiles(`${RELEASE}/export.json`);
  await expectImported(player);
});

test("the transfer link @hosting", async ({ profile }) => {
  const player = await profile({ now });
  await player.page.goto(KEYS.links.transfer);
  await expectImported(player);
});

test("the pack link @hosting", async ({ profile }) => {
  const player = await profile({ now });
  await player.page.goto(KEYS.links.pack);
  await expect(player.page.getByRole("heading", { name: "Week 3" })).toBeVisible();
  for (const [word, clue] of [
    ["cat", ["a small pet"]],
    ["ice cream", ["cold and sweet"]],
    ["doesn't", []],
  ] as const) {
    await action(player, "go").click();
    await expect(player.game).toHaveAttribute("data-status", "playing");
    await expect(player.page.locator("[data-clue]")).toHaveText([...clue]);
    await player.guess(word);
    await expect(player.game).toHaveAttribute("data-status", "won");
  }
});
