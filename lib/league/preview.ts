// What a chat would add to the league, given the names that the player supplied for its unsure results.
import { playersSheets, unseenResults, type League } from "./alias";
import { cleanName } from "./name";
import type { ChatResults } from "./chat-results";
import { countResults, type ScoreSheet } from "./sheet";

/** `typed` is the name for results with no sender. `named` maps an index in `ChatResults.unsure` to a name. */
export type SenderNames = { typed: string; named: Readonly<Record<number, string>> };
export type Preview = {
  /** Everything that has a player, and the part of it that is new. */
  read: ScoreSheet[];
  fresh: ScoreSheet[];
  /** The new results by player. */
  counts: [string, number][];
  added: number;
  known: number;
};

export function answerFor(
  { isOnePerson }: ChatResults,
  { typed, named }: SenderNames,
  index: number,
): string {
  return named[index] ?? (isOnePerson ? typed : "");
}

export function makePreview(league: League, results: ChatResults, answers: SenderNames): Preview {
  const answered = results.unsure.flatMap(({ result }, index) => {
    const player = cleanName(answerFor(results, answers, index));
    return player === "" ? [] : { ...result, player };
  });
  const read = [...results.sheets, ...answered];
  const fresh = unseenResults(league, read);
  const shown = playersSheets({ sheets: fresh, aliases: league.aliases });
  const counts = new Map<string, number>();
  for (const sheet of shown)
    counts.set(sheet.player, (counts.get(sheet.player) ?? 0) + countResults([sheet]));
  const added = countResults(shown);
  return { read, fresh, counts: [...counts], added, known: results.found + answered.length - added };
}
