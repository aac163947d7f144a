import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./support/player";

test("the about page leads to the licences in full, the lists and the software's credits @hosting", async ({
  page,
}) => {
  await page.goto("en/about");
  async function follow(name: string) {
    const href = await page.getByRole("link", { name, exact: true }).getAttribute("href");
    return (await page.request.get(href ?? "")).body();
  }
  expect(String(await follow("CC-BY-SA-4.0"))).toContain("Section 8");
  expect(String(await follow("Software licences"))).toMatch(/^react-dom \d/m);
  expect(strFromU8(unzipSync(await follow("Word lists"))["en/guesses.txt"])).toContain("\nbeget\n");
  await expect(page.getByRole("contentinfo")).toHaveCount(0);
});

test("a Japanese game credits EDICT on a small phone, without scrolling", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("ja");
  const credit = page.getByRole("link", { name: "EDICT" });
  await expect(credit).toBeInViewport({ ratio: 1 });
  await expect(player.key("Enter")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  const notice = await page.request.get((await credit.getAttribute("href")) ?? "");
  expect(await notice.text()).toContain("GENERAL DICTIONARY LICENCE STATEMENT");
});
