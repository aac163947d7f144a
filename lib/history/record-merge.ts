// Merges two records of one puzzle. The moves come whole from one of them, and the notes from the later change.
import { DIFFICULTIES, slotOf } from "../games/game";
import { keepingUnknownFields, type Kind } from "./kind";
import { canonical, greater } from "./order";
import { RECORD_VERSION, RecordSchema, type GameRecord } from "./record";

type NoteFields = Pick<GameRecord, "notes" | "letterNotes" | "notesAt" | "notedMoves">;
type Play = Omit<GameRecord, keyof NoteFields | "hinted" | "startedAt">;

function playOf({ notes, letterNotes, notesAt, notedMoves, hinted, startedAt, ...play }: GameRecord): Play {
  return play;
}

function noteFieldsOf({ notes, letterNotes, notesAt, notedMoves, moves }: GameRecord): NoteFields {
  return { notes, letterNotes, notesAt, notedMoves: notes && (notedMoves ?? moves.slice(0, notes.length)) };
}

function rankOfPlay({ finishedAt, moves, difficulty, result, mode, version }: Play): number[] {
  return [
    Number(finishedAt !== undefined),
    -(finishedAt ?? 0),
    moves.length,
    // The easier one wins, since the player has seen its help.
    -DIFFICULTIES.indexOf(difficulty),
    Number(result !== undefined),
    // Only a move on the puzzle's own day makes a daily game.
    Number(mode === (moves.length > 0 ? "daily" : "archive")),
    version,
  ];
}

function mergeRecords(a: GameRecord, b: GameRecord): GameRecord {
  const play = greater(playOf(a), playOf(b), rankOfPlay);
  const noted = greater(noteFieldsOf(a), noteFieldsOf(b), ({ notesAt = 0, notes = [] }) => [
    notesAt,
    notes.length,
  ]);
  const isOnOtherMoves = canonical(noted.notedMoves) !== canonical(play.moves.slice(0, noted.notes?.length));
  return {
    ...play,
    ...noted,
    notedMoves: isOnOtherMoves ? noted.notedMoves : undefined,
    hinted: a.hinted || b.hinted || undefined,
    startedAt: Math.min(a.startedAt, b.startedAt),
  };
}

export const GAMES: Kind<GameRecord> = {
  prefix: "game:",
  latestVersion: RECORD_VERSION,
  schema: RecordSchema,
  idOf: slotOf,
  merge: keepingUnknownFields(RecordSchema, mergeRecords),
};
