// What a reading would add to the league, given who the player says played the unsure results.
import { playersSheets, unseenResults, type League } from "./alias";
import { cleanName } from "./name";
import type { ChatResults } from "./chat-results";
import { countResults, type ScoreSheet } from "./sheet";

/** `typed` is the name for a result with no sender, and `named` has a name by index in the reading's `unsure`. */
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

export function makePreview(league: League, reading: ChatResults, answers: SenderNames): Preview {
  const answered = reading.unsure.flatMap(({ result }, index) => {
    const player = cleanName(answerFor(reading, answers, index));
    return player === "" ? [] : { ...result, player };
  });
  const read = [...reading.sheets, ...answered];
  const fresh = unseenResults(league, read);
  const shown = playersSheets({ sheets: fresh, aliases: league.aliases });
  const counts = new Map<string, number>();
  for (const sheet of shown)
    counts.set(sheet.player, (counts.get(sheet.player) ?? 0) + countResults([sheet]));
  const added = countResults(shown);
  return { read, fresh, counts: [...counts], added, known: reading.found + answered.length - added };
}
