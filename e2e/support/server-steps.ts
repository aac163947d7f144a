// Steps that need the server, on the English site: starting and joining sync, groups and races.
import type { GameId } from "@/lib/games/game";
import type { Player } from "./player";
import { expect } from "./player";
import { answerOf, wrongWords } from "./words";

/** A Sunday in the past, since the server has the real clock. */
export const DAY = 18;

export const noonOf = (day: number) => new Date(Date.UTC(2026, 0, day, 12));
export const NOON = noonOf(DAY);

/** The time for a change that comes from another device. */
export const LIVE = { timeout: 20_000 };

export const action = ({ page }: Pick<Player, "page">, name: string) =>
  page.locator(`[data-action="${name}"]`);

/** Presses the page's start button twice, as some players do, and returns the link that then shows. */
export async function start(player: Player, path: string, fields: Record<string, string> = {}) {
  await player.page.goto(path);
  for (const [name, text] of Object.entries(fields)) await player.page.locator(`[name="${name}"]`).fill(text);
  await action(player, "start").dblclick();
  return (await player.page.locator("[data-link]").getAttribute("data-link"))!;
}

/** Joins a group or a race. */
export async function joinAs(player: Player, link: string, name: string) {
  await player.page.goto(link);
  await player.page.locator('form:has([data-action="join"]) [name="player"]').fill(name);
  await action(player, "join").dblclick();
  await player.page.locator(`[data-player="${name}"]`).waitFor();
}

export async function addDevice(owner: Player, device: Player) {
  await device.page.goto(await start(owner, "en/sync"));
  await action(device, "join").click();
  await expect(device.page.locator("[data-sync]")).toHaveAttribute("data-sync", "saved");
}

export function movesOf(tries: number, game: GameId = "mastermind", day = DAY, locale = "en") {
  const answer = answerOf(locale, game, day);
  return [...wrongWords(locale, answer, tries - 1), answer];
}

/** Wins a daily game, which must be open. */
export async function winIn(player: Player, tries: number, game?: GameId, day?: number) {
  await player.guess(...movesOf(tries, game, day));
  await expect(player.game).toHaveAttribute("data-status", "won");
}

/** Wins, and waits until the result is with the server. A game's page first has to fetch the code that posts it. */
export async function winAndPost(player: Player, tries: number) {
  const posted = player.page.waitForResponse(
    (response) => response.request().method() === "POST" && response.url().endsWith("/results"),
  );
  await winIn(player, tries);
  expect((await posted).ok()).toBe(true);
}

export async function shorten(player: Player, title: string) {
  await start(player, "en/pack", { title, words: "cat\ndog" });
  await player.button("Make a short link").click();
  return (await player.page.locator('[data-link*="#s="]').getAttribute("data-link"))!;
}
