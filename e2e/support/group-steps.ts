// Steps on a group's page.
import { expect, type Player } from "./player";
import { LIVE, start, winIn } from "./server-steps";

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
  await expect.poll(rows, LIVE).toEqual(Object.entries(played));
}
