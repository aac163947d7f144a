// What a chat's results would add to the league.
import { FORMAT_VERSION } from "../history/format";
import { playersSheets, unseenResults, type League } from "./alias";
import type { SentResult } from "./senders";
import { countResults, scoreOf, sheetId, writeScores, type ScoresByDay, type ScoreSheet } from "./sheet";

/** `read` is everything that has a player, and `fresh` the part of it that is new. */
export type Preview = { read: ScoreSheet[]; fresh: ScoreSheet[]; added: number; known: number };

export function makePreview(league: League, results: readonly SentResult[]): Preview {
  const counted = results.filter(({ sender, reason }) => sender !== "" && !reason);
  const players = new Map<string, { owner: Omit<ScoreSheet, "days">; scores: ScoresByDay }>();
  for (const { sender: player, locale, game, number, tries, difficulty } of counted) {
    const owner = { version: FORMAT_VERSION, locale, game, player } as const;
    const scores: ScoresByDay = players.get(sheetId(owner))?.scores ?? new Map();
    if (scores.size === 0) players.set(sheetId(owner), { owner, scores });
    if (!scores.has(number)) scores.set(number, scoreOf(tries, difficulty === "easy"));
  }
  const read = [...players.values()].map(({ owner, scores }) => ({ ...owner, ...writeScores(scores) }));
  const fresh = unseenResults(league, read);
  const added = countResults(playersSheets({ sheets: fresh, aliases: league.aliases }));
  return { read, fresh, added, known: counted.length - added };
}
