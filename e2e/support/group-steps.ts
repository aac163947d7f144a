// Steps on a group's page.
import { violations } from "./axe";
import { misfits } from "./fit";
import { expect, type Player } from "./player";
import { start, winIn } from "./server-steps";

export const startGroup = (player: Player, names: { title?: string; player?: string } = {}, locale = "en") =>
  start(player, `${locale}/groups`, names);

export async function win(player: Player, tries: number, game?: "mastermind" | "colors", day?: number) {
  await player.open(game === "colors" ? "en/colors" : "en");
  await winIn(player, tries, game, day);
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
