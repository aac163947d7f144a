// What works before React has arrived, and what may be loaded at all.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/player";

/** Opens a page with its script files held back, and returns the function that lets them through. */
async function openUnhydrated(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => "takeEarlyInput" in window)).toBe(true);
  return release;
}

test("early keys and taps show at once, and none is lost or doubled", async ({ player, page }) => {
  const hydrate = await openUnhydrated(page, "en");
  await page.keyboard.type("sX");
  await page.keyboard.press("Backspace");
  await player.key("t").click();
  await player.expectDraft("S T");
  await player.guess("are");
  await page.keyboard.type("mo");
  await player.expectDraft("S T A R E");
  await expect(player.game).toHaveCount(0);
  hydrate();
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["STARE"]);
  await player.expectDraft("M O");
});

test("early Hebrew shows too, by position or as text", async ({ player, page }) => {
  const hydrate = await openUnhydrated(page, "he");
  await page.keyboard.type("aל");
  await player.expectDraft("ש ל");
  hydrate();
  await player.game.waitFor();
  await player.expectDraft("ש ל");
});

test("with a stored game nothing is echoed, the keys still count, and the theme is already right", async ({
  player,
  page,
}) => {
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await player.button("Menu").click();
  await page.getByLabel("Dark").check();
  const hydrate = await openUnhydrated(page, "en");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 24, 26)");
  await page.keyboard.type("mo");
  await player.expectDraft("");
  hydrate();
  await player.expectDraft("M O");
});

test("a game asks only its own site for its own language, and its policy stops a foreign script", async ({
  player,
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.open("he");
  await player.guess("שמיכה");
  await expect(player.scoredRows).toHaveCount(1);
  const site = new URL("./", baseURL).href;
  expect(
    requests
      .map((url) => url.replace(site, ""))
      .filter((path) => !/^(he\/?$|he\/data\/words-5\.|he\/manifest|_next\/static\/|icon)/.test(path)),
  ).toEqual([]);

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.injected = true" }));
    return "injected" in window;
  });
  expect(ran).toBe(false);
});
