import { useEffect, useState } from "react";
import type { BoardController } from "@/browser/board/controller";
import type { Notes } from "@/lib/games/game";
import { canonical } from "@/lib/history/order";

/** The function that takes back the last change of the notes, if there has been one in this game. */
export function useUndo(controller: BoardController): (() => void) | undefined {
  const [earlier, setEarlier] = useState<readonly (Notes | undefined)[]>([]);
  useEffect(
    () =>
      controller.store.subscribe((state, before) => {
        if (state.id !== before.id) setEarlier([]);
        else if (canonical(state.notes) !== canonical(before.notes))
          setEarlier((list) => [...list, before.notes]);
      }),
    [controller],
  );
  function undo(): void {
    controller.setNotes(earlier.at(-1));
    // This replaces the entry that the line above has just added.
    setEarlier(earlier.slice(0, -1));
  }
  return earlier.length > 0 ? undo : undefined;
}
