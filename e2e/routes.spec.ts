import { readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { LOCALES } from "./support/languages";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test.describe("without a script", () => {
  test.use({ javaScriptEnabled: false });

  for (const locale of ["en", "he"]) {
    test(`/${locale} arrives whole, and without its answer @hosting`, async ({ page, request }) => {
      const strings = readStrings(locale);
      const { direction } = readLanguage(locale).settings;
      const html = await (await page.goto(locale))!.text();
      expect(html).toContain(`<html lang="${locale}" dir="${direction}"`);
      expect(/<noscript>.*<\/noscript>/.exec(html)?.[0]).toContain(strings["site.noScript"]);
      expect(html).not.toContain(answerOf(locale));
      await expect(page).toHaveTitle(`${strings["mastermind.name"]} · Wordherd`);
      await expect(page.locator('meta[name="description"]')).toHaveAttribute(
        "content",
        strings["mastermind.description"],
      );
      await expect(page.locator('[data-key="Enter"]')).toBeVisible();
      const alternates = await page
        .locator("link[hreflang]")
        .evaluateAll((links) => links.map((link) => link.getAttribute("hreflang")));
      expect(alternates.sort()).toEqual(process.env.SITE_URL ? [...LOCALES, "x-default"].sort() : []);
      const manifest = await request.get((await page.locator('link[rel="manifest"]').getAttribute("href"))!);
      expect(await manifest.json()).toMatchObject({ lang: locale, dir: direction });
    });
  }
});

test.describe("in a Hebrew browser", () => {
  test.use({ locale: "he-IL" });

  test("/ forwards to Hebrew, and later to the last language played @hosting", async ({ player, page }) => {
    await page.goto("./");
    await expect(page).toHaveURL(/\/he\/?$/);
    await player.open("en");
    await player.guess("stare");
    await expect(player.scoredRows).toHaveCount(1);
    await page.goto("./");
    await expect(page).toHaveURL(/\/en\/?$/);
  });
});

test.describe("in a browser whose language is not offered", () => {
  test.use({ locale: ["zu", "xh", "yo"].find((code) => !LOCALES.includes(code)) });

  test("/ forwards to English @hosting", async ({ page }) => {
    await page.goto("./");
    await expect(page).toHaveURL(/\/en\/?$/);
  });
});

test("the picker switches language by route, and / opens the one chosen @hosting", async ({
  player,
  page,
}) => {
  await player.open();
  await player.button(/^Language: English/).click();
  await page.getByRole("link", { name: "עברית" }).click();
  await expect(page).toHaveURL(/\/he\/?$/);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.goto("./");
  await expect(page).toHaveURL(/\/he\/?$/);
});

for (const path of ["nowhere", "en/nowhere"]) {
  test(`/${path} gets a friendly 404 @hosting`, async ({ page }) => {
    expect((await page.goto(path))!.status()).toBe(404);
    await expect(page.getByRole("heading")).toHaveText("Page not found");
    await page.getByRole("link", { name: "Play today’s word" }).click();
    await expect(page.locator("[data-status]")).toBeVisible();
  });
}

test("a sitemap and robots.txt come with SITE_URL, and list pages that exist @hosting", async ({
  request,
  baseURL,
}) => {
  const [sitemap, robots] = [await request.get("sitemap.xml"), await request.get("robots.txt")];
  const { SITE_URL } = process.env;
  expect([sitemap.ok(), robots.ok()]).toEqual([Boolean(SITE_URL), Boolean(SITE_URL)]);
  if (!SITE_URL) return;
  const site = new URL(new URL("./", baseURL).pathname, SITE_URL).href;
  expect(await robots.text()).toContain(`Sitemap: ${site}sitemap.xml\n`);
  expect(await (await request.get("/robots.txt")).text()).toBe(await robots.text());
  expect(sitemap.headers()["content-type"]).toContain("xml");
  const pages = [...(await sitemap.text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) =>
    url.replace(site, ""),
  );
  expect(pages).toEqual(expect.arrayContaining(["en/", "he/colors/", "en/about/", "en/learn/"]));
  expect(pages.filter((path) => path.includes("offline"))).toEqual([]);
  for (const path of pages) expect((await request.head(path)).status(), path).toBe(200);
});
