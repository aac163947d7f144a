import { readLanguage } from "@/catalog/folder";
import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { LOCALES, PLAYED, SHIPPED_LINKS } from "./support/languages";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const locale of PLAYED) {
    test(`every key in ${locale} is in reach, and no label spills`, async ({ player, page }) => {
      await player.open(locale);
      const faults = await page.locator("[data-key], nav a").evaluateAll((controls) =>
        controls
          .filter((control) => {
            const { left, right, bottom, width, height } = control.getBoundingClientRect();
            const spills = control.scrollWidth > control.clientWidth + 3;
            return (
              left < 0 || right > innerWidth || bottom > innerHeight || width < 24 || height < 24 || spills
            );
          })
          .map((control) => control.textContent),
      );
      expect(faults).toEqual([]);
    });
  }
});

test("Japanese is typed in romaji", async ({ player, page }) => {
  await player.open("ja");
  await page.keyboard.type("gakk");
  await player.expectDraft("が っ K");
  await page.keyboard.type("ou");
  await player.expectDraft("が っ こ う");
});

test("Korean is typed through an IME, or by position", async ({ player, page, context }) => {
  await player.open("ko");
  const device = await context.newCDPSession(page);
  await device.send("Input.imeSetComposition", { text: "하", selectionStart: 1, selectionEnd: 1 });
  await device.send("Input.insertText", { text: "한" });
  await page.keyboard.type("rmf");
  await player.expectDraft("ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ");
});

test("Chinese is typed in pinyin, and a played row shows its characters", async ({ player, page }) => {
  await player.open("zh");
  await page.keyboard.type("tuoyingerchu");
  await player.expectDraft("t uo y ing ∅ er ch u");
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveAttribute("aria-label", /^脱颖而出/);
  await expect(player.scoredRows.locator("[data-tile]").nth(2)).toHaveAttribute("data-sign", "颖");
});

test("Chinese is typed through an IME, in pieces", async ({ player, page, context }) => {
  const answer = answerOf("zh");
  await player.open("zh");
  const device = await context.newCDPSession(page);
  for (const text of [answer.slice(0, 2), answer.slice(2, 4)]) {
    await device.send("Input.imeSetComposition", { text: "pin'yin", selectionStart: 7, selectionEnd: 7 });
    await device.send("Input.insertText", { text });
  }
  await page.keyboard.press("Enter");
  await expect(player.game).toHaveAttribute("data-status", "won");
});

test("a Chinese idiom in traditional characters is played in simplified ones", async ({ player, page }) => {
  await player.open("zh");
  await page.keyboard.insertText("脫穎而出");
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveAttribute("aria-label", /^脱颖而出/);
});

test("Vietnamese is typed in Telex", async ({ player, page }) => {
  await player.open("vi");
  await page.keyboard.type("dduowcj");
  await player.expectDraft("Đ Ư Ợ C");
});

test("an Arabic tile shows one letter, and the answer is written joined", async ({ player }) => {
  const answer = answerOf("ar");
  await player.open("ar");
  await player.guess([...answer].join("\u064e\u0640"));
  await expect(player.scoredRows.locator("[data-tile]")).toHaveText([
    ...readLanguage("ar").letters.read(answer).tiles,
  ]);
  await expect(player.dialog.locator("bdi[lang=ar]").first()).toHaveText(answer);
});

test("a Hungarian s then z is one tile, and one move in Wordguess", async ({ player, page }) => {
  await player.open("hu");
  await page.keyboard.type("szo");
  await player.expectDraft("SZ O");
  await player.open(`hu/wordguess#c=${makeChallengeCode("hu", answerOf("hu"))}`);
  await page.keyboard.type("sz");
  await expect(page.locator("[data-key][data-mark]")).toHaveText(["SZ"]);
});

test("the picker puts the player's languages first, is searchable, and keeps the game @hosting", async ({
  player,
  page,
}) => {
  await player.open("he/colors?practice");
  await page.getByRole("button", { name: "עברית" }).click();
  await expect(player.dialog.getByRole("link").nth(1)).toHaveText("English");
  await page.getByRole("searchbox").fill("engl");
  await expect(player.dialog.getByRole("link").and(page.locator(SHIPPED_LINKS))).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/en\/colors\/?\?practice$/);
});

for (const [written, locale] of [
  ["pt-BR/colors", "pt"],
  ["iw", "he"],
  ["zh-Hans-CN", "zh"],
  ["cmn", "zh"],
  ["zh-CN", "zh"],
  ["fil", "tl"],
  ["nn-NO", "nn"],
  ["no", "nb"],
  ["EN", "en"],
]) {
  test(`/${written} finds its language @hosting`, async ({ player, page }) => {
    test.skip(!LOCALES.includes(locale), "not in this build");
    test.skip(LOCALES.includes(written.split("/")[0]), "an added folder has this code");
    await page.goto(written);
    await player.game.waitFor();
    await expect(page.locator("html")).toHaveAttribute("lang", locale);
  });
}
