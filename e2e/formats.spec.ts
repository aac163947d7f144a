// Chromium's Intl lacks many of our languages, so the build's conventions stand in. Node's Intl is the reference.
import { buildSync } from "esbuild";
import { readConventions } from "@/lib/language/conventions";
import { SHIPPED } from "@/test/languages";
import { byIntl } from "@/test/localized";
import { LOCALES } from "./support/languages";
import { expect, test } from "./support/player";

// Chromium falls back to this language, so any use of its own Intl would show.
test.use({ locale: "ar-EG" });

test("every language's numbers, dates, ranges, lists and plurals come out right in the browser", async ({
  page,
}) => {
  const contents = `export * from "@/test/localized";
    export { pluralRules } from "@/lib/language/formats";
    export { setConventions } from "@/lib/language/localize";`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    globalName: "ours",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  const counts = Array.from({ length: 125 }, (_, count) => count);
  for (const locale of SHIPPED) {
    const written = await page.evaluate(
      ([locale, conventions, counts]) => {
        ours.setConventions(locale, conventions);
        const rules = ours.pluralRules(locale);
        return JSON.stringify({ ...ours.byUs(locale), plurals: counts.map((count) => rules.select(count)) });
      },
      [locale, readConventions(locale), counts],
    );
    const rules = new Intl.PluralRules([locale, "en"]);
    expect(JSON.parse(written), locale).toEqual({
      ...byIntl(locale),
      plurals: counts.map((count) => rules.select(count)),
    });
  }
});

// Chromium lists az as supported but has no names for it. It does not support ka or ne.
for (const [locale, day, german] of [
  ["az", "25 dekabr", "alman"],
  ["ka", "25 დეკემბერი", "გერმანული"],
  ["ne", "डिसेम्बर २५", "जर्मन"],
]) {
  test(`/${locale} names its month, and other languages`, async ({ player, page }) => {
    test.skip(!LOCALES.includes(locale) || !LOCALES.includes("de"), "not in this build");
    await page.goto(`${locale}/today`);
    await expect(page.locator("main")).toContainText(day);
    await page.locator('[data-open="language"]').click();
    await expect(player.dialog.locator('[hreflang="de"]')).toContainText(german);
  });
}

test("/az has its own names in the archive's calendar, and its own decimals in the league", async ({
  page,
}) => {
  test.skip(!LOCALES.includes("az"), "not in this build");
  await page.clock.install({ time: new Date("2026-12-25T12:00:00Z") });
  await page.goto("az/archive");
  await expect(page.getByRole("heading", { name: "dekabr 2026" })).toBeVisible();
  await page.goto("az/league", { waitUntil: "networkidle" });
  const chat = [3, 4].map(
    (tries) =>
      `[24/12/2026, 10:00:00] Ana: Wordherd Mastermind AZ ${354 + tries} ${tries}/10\n\n${"🔵⚪⚪⚪⚪\n".repeat(tries - 1)}🟢🟢🟢🟢🟢`,
  );
  await page.locator("textarea").fill(chat.join("\n"));
  await page.locator('[data-action="read"]').click();
  await page.locator('[data-action="confirm"]').click();
  await expect(page.locator("[data-player]")).toContainText("3,50");
  await expect(page.locator("main")).not.toContainText("M12");
});
