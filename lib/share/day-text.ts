// A day's results as one line for a chat: `Wordherd EN 412 · Mastermind 5/10 · Colors X/6*`. One line, because a
// second could pass for another message's header. No game follows the name, so a reader of single results skips it.
import { definitionOf } from "../games/definitions";
import type { GameId } from "../games/game";
import { scoreText, type HeaderScore } from "./share-text";
import { SITE } from "../site/identity";

export type DayScore = HeaderScore & { game: GameId };
export type SharedDay = { locale: string; number: number; scores: readonly DayScore[] };

export const DAY_SEPARATOR = "·";

export function makeDayText({ locale, number, scores }: SharedDay, link?: string): string {
  const parts = scores.map((score) => `${definitionOf(score).share.name} ${scoreText(score)}`);
  const line = [`${SITE.name} ${locale.toUpperCase()} ${number}`, ...parts].join(` ${DAY_SEPARATOR} `);
  return link ? `${line}\n${link}` : line;
}

/** Whether a daily game can end with this score. A day's line has no rows to check it against. */
export function isPossible(score: DayScore): boolean {
  const { tries, allowed, difficulty } = score;
  const { move, fewestTries, boardCount } = definitionOf(score);
  if (tries === undefined) return allowed > 0;
  // Where only a miss costs a try, the last try ends the game. Elsewhere the winning move costs one.
  if (move === "letter" && difficulty !== "hard") return tries < allowed;
  return tries >= Math.max(1, fewestTries(boardCount.daily)) && tries <= allowed;
}
