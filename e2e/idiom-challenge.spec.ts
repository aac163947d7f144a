import type { Page } from "@playwright/test";
import { LOCALES } from "./support/languages";
import { expect, test } from "./support/profiles";

test.skip(!LOCALES.includes("zh"), "not in this build");
test.use({ viewport: { width: 360, height: 640 } });

async function submit(page: Page, game: string, text: string) {
  await page.getByRole("radio", { name: game }).check();
  await page.getByRole("textbox", { name: "你选的词" }).fill(text);
  await page.getByRole("button", { name: "生成链接" }).click();
}

async function makeLink(page: Page, game: string, text: string) {
  await submit(page, game, text);
  return page.locator("input[readonly]").inputValue({ timeout: 20_000 });
}

test("a Chinese challenge is one link however it is typed, and a friend wins it", async ({
  page,
  profile,
}) => {
  await page.goto("zh/create");
  await submit(page, "颜色", "蛇蛇添添");
  await expect(page.locator("main").getByRole("alert")).toHaveText("词库里没有这个词");
  const link = await makeLink(page, "颜色", "画蛇添足");
  for (const text of ["畫蛇添足", "“画蛇添足”。", "huashetianzu", "Huà shé tiān zú", "hua4 she2 tian1 zu2"])
    expect(await makeLink(page, "颜色", text), text).toBe(link);

  const friend = await profile();
  await friend.page.goto(`${link}。`);
  await friend.game.waitFor();
  await friend.guess("tuoyingerchu");
  await expect(friend.scoredRows).toHaveCount(1);
  await friend.reload();
  await friend.compose("画蛇添足");
  await expect(friend.dialog).toContainText("画蛇添足(huà-shé-tiān-zú)");
  expect(await friend.copy()).toMatch(/ZH .* 2\/6\n/);

  await friend.page.goto(await makeLink(page, "逐格猜", "画蛇添足"));
  await friend.game.waitFor();
  for (const key of ["h", "ua", "sh", "e", "t", "ian", "z", "u"]) await friend.key(key).click();
  await expect(friend.game).toHaveAttribute("data-status", "won");
});

test("idioms for Herd may have spaces between their syllables", async ({ page, profile }) => {
  await page.goto("zh/create");
  const link = await makeLink(page, "牛群", "画蛇添足 脱颖而出");
  for (const text of [
    "画蛇添足、脱颖而出。",
    "画蛇添足；脱颖而出",
    "huashetianzu tuoyingerchu",
    "hua she tian zu，tuo ying er chu",
    "huashe tianzu tuoying erchu",
  ])
    expect(await makeLink(page, "牛群", text), text).toBe(link);
  await submit(page, "牛群", "hua she tian, tuo ying er chu");
  await expect(page.locator("main").getByRole("alert")).toHaveText(/^hua she tian: /);

  const friend = await profile();
  await friend.page.goto(link);
  await friend.game.waitFor();
  await friend.compose("脱颖而出");
  await friend.guess("hua she tian zu");
  await expect(friend.game).toHaveAttribute("data-status", "won");
});
