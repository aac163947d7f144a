// Steps on a group's page.
import type { GameId } from "@/lib/games/game";
import { violations } from "./axe";
import { misfits } from "./fit";
import { expect, type Player } from "./player";
import { answerOf, wrongWords } from "./words";

/** A Sunday in the past, since the server has the real clock. */
export const DAY = 18;

export const noonOf = (day: number) => new Date(Date.UTC(2026, 0, day, 12));
export const now = noonOf(DAY);

export async function start(
  { page }: Player,
  names: { title?: string; player?: string } = {},
  locale = "en",
) {
  await page.goto(`${locale}/groups`);
  for (const [field, value] of Object.entries(names)) await page.locator(`[name="${field}"]`).fill(value);
  await page.locator('[data-action="start"]').dblclick();
  return (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
}

export async function join({ page }: Player, link: string, name: string) {
  await page.goto(link);
  await page.locator('form:has([data-action="join"]) [name="player"]').fill(name);
  await page.locator('[data-action="join"]').dblclick();
  await page.locator("[data-player]").first().waitFor();
}

export function movesOf(tries: number, game: GameId = "mastermind", day = DAY, locale = "en") {
  const answer = answerOf(locale, game, day);
  return [...wrongWords(locale, answer, tries - 1), answer];
}

export async function win(
  player: Player,
  tries: number,
  game: "mastermind" | "colors" = "mastermind",
  day = DAY,
) {
  await player.open(game === "colors" ? "en/colors" : "en");
  await player.guess(...movesOf(tries, game, day));
  await expect(player.game).toHaveAttribute("data-status", "won");
}

export async function expectPlayed(player: Player, played: Record<string, number>) {
  const rows = () =>
    player.page
      .locator("[data-player]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.player, Number(dataset.played)]));
  await expect.poll(rows, { timeout: 20_000 }).toEqual(Object.entries(played));
}

export async function confirm({ page }: Player) {
  await page.locator('[data-action="confirm"]').click();
}

/** Checks the open dialog, or else the page. */
export async function audit({ page, dialog }: Player, screen: string) {
  expect.soft(await violations(page), screen).toEqual([]);
  expect.soft(await misfits((await dialog.count()) > 0 ? dialog : page.locator("main")), screen).toEqual([]);
}
