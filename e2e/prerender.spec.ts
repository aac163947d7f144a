// The next game's page, loaded ahead. Playwright turns prerendering off, so these tests play the browser's part;
// `npm run bench -- tabs` fails unless a real one does it.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/player";
import { answerOf, TODAY } from "./support/words";

/** The links that the page's rules select. */
const prerendered = (page: Page) =>
  page.evaluate(() => {
    const { prerender } = JSON.parse(document.querySelector('[type="speculationrules"]')!.textContent);
    return [...document.querySelectorAll(prerender[0].where.selector_matches)].map(
      (link) => link.textContent,
    );
  });

test("only the next tab is prerendered, once this game is done and unless that one is", async ({
  player,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
      reportError(new Error(violatedDirective)),
    ),
  );
  await player.open("en/colors");
  await player.guess("stare");
  expect(await prerendered(page)).toEqual([]);
  await player.guess(answerOf("en", "colors"));
  await page.locator("[data-prerender]").waitFor();
  expect(await prerendered(page)).toEqual(["Wordguess"]);
  await expect(player.dialog.getByRole("link", { name: "Wordguess" })).toHaveAttribute(
    "href",
    (await page.locator(".tabs a", { hasText: "Wordguess" }).getAttribute("href"))!,
  );

  await player.open();
  await player.guess(answerOf());
  await page.locator("[data-prerender]").waitFor();
  expect(await prerendered(page)).toEqual([]);
});

test("a prerendered game starts when it is opened, with that moment's day and settings", async ({
  player,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(document, "prerendering", { value: true, configurable: true }),
  );
  await page.goto("en/colors");
  await expect(player.game).toHaveCount(0);

  await page.clock.fastForward("24:00:00");
  await page.evaluate(() => {
    const preferences = JSON.parse(localStorage["wordherd:preferences"]);
    localStorage["wordherd:preferences"] = JSON.stringify({ ...preferences, theme: "dark" });
    localStorage["wordherd:device:interface"] = "he";
    Object.defineProperty(document, "prerendering", { value: false });
    document.dispatchEvent(new Event("prerenderingchange"));
  });
  await expect(player.game).toHaveAttribute("data-puzzle", String(TODAY + 1));
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
  await expect(page.locator(".tabs")).toContainText(/[א-ת]/);
  await player.guess(answerOf("en", "colors", TODAY + 1));
  await expect(player.game).toHaveAttribute("data-status", "won");
});
