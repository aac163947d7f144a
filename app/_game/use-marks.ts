import { useMemo } from "react";
import { notesOn, type Note, type ProvedMarks } from "@/lib/games/notes";
import { RULES } from "@/lib/games/play";
import { bestMarks, type Mark } from "@/lib/games/score";
import type { SessionState } from "./session";

type Marks = { notes?: Note[][]; keys?: Map<string, Mark> };

/** The marks on tiles and keys: the feedback's own or, where there are only counts, the notes. */
export function useMarks({ game, record }: SessionState, proved: ProvedMarks | undefined): Marks {
  const written = record?.notes;
  return useMemo(() => {
    if (game?.puzzle.game !== "mastermind") return { keys: game && RULES[game.puzzle.game].keyMarks(game) };
    const notes = notesOn(game, written, proved);
    return {
      notes,
      keys: bestMarks(
        game.moves,
        notes.map((row) => row.map(({ mark }) => mark)),
      ),
    };
  }, [game, written, proved]);
}
