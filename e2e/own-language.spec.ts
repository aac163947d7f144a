import { translator } from "@/catalog/strings";
import { LOCALES, SHIPPED_LINKS } from "./support/languages";
import { keptFiles } from "./support/offline";
import { expect, test } from "./support/player";

test.skip(!LOCALES.includes("he"), "not in this build");
const hebrew = translator("he");

test("the picker finds a language by its name in the page's language", async ({ player, page }) => {
  await player.open("he");
  await page.locator('[data-open="language"]').click();
  await page.getByRole("searchbox").fill("אנגלית");
  await expect(player.dialog.getByRole("link").and(page.locator(SHIPPED_LINKS))).toHaveAttribute(
    "hreflang",
    "en",
  );
});

test("the 404 page speaks the language of the address, else the last one chosen @hosting", async ({
  player,
  page,
}) => {
  await page.goto("he/nowhere", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading")).toHaveText(hebrew("site.notFound"));
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.getByRole("link", { name: hebrew("game.playToday") }).click();
  await page.locator('[data-open="language"]').click();
  await player.dialog.locator('[hreflang="he"]').click();
  await player.dialog.waitFor({ state: "hidden" });

  await page.goto("nowhere", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading")).toHaveText(hebrew("site.notFound"));
  await page.goto("en/nowhere");
  await expect(page.getByRole("heading")).toHaveText("Page not found");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the offline page speaks the language of the address, else the one opened last @hosting", async ({
    player,
    page,
    context,
  }) => {
    const lastList = async () => (await keptFiles(page)).findLast((url) => url.includes("/data/offline."));
    for (const locale of ["he", "en", "he"]) {
      await player.open(locale);
      await expect.poll(lastList, { timeout: 30_000 }).toContain(`/${locale}/`);
    }
    await context.setOffline(true);
    await page.goto("nowhere");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(hebrew("site.offline"));
    await page.goto("en/nowhere");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are offline");
  });
});
