import type { Page } from "@playwright/test";
import type { GameId } from "@/lib/games/game";
import { answerOf, wrongWords } from "./words";

type Past = { number: number; tries?: number; locale?: string; game?: GameId; mode?: string };

/** Gives the player won games, as the first release stored them. They are stored once, so they can be deleted. */
export async function havePlayed(page: Page, games: Past[]): Promise<void> {
  const entries = games.map(({ number, tries = 2, locale = "en", game = "colors", mode = "daily" }) => {
    const answer = answerOf(locale, game, number);
    const moves = [...wrongWords(locale, answer, tries - 1), answer];
    const finishedAt = Date.UTC(2026, 0, number, 12);
    const record = { version: 1, locale, game, mode, number, answer, tries: 6, difficulty: "normal", moves };
    return [
      `wordherd:game:${locale}/${game}/${number}`,
      JSON.stringify({ ...record, startedAt: finishedAt, finishedAt }),
    ];
  });
  await page.goto("software.txt");
  await page.evaluate((items) => void Object.assign(localStorage, items), Object.fromEntries(entries));
}
