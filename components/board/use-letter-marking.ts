import { useEffect, useState } from "react";
import type { BoardController } from "@/browser/board/controller";
import { cycleLetterNote } from "@/lib/notes/edit";

/** While this is on, a tap on a key or a played tile marks its letter. Typing or playing turns it off. */
export function useLetterMarking(controller: BoardController): [isOn: boolean, toggle: () => void] {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    function markLetter(key: string, board?: number): void {
      const { view, notes } = controller.state;
      const open = view?.boards.flatMap(({ isSolved }, index) => (isSolved ? [] : index)) ?? [];
      controller.setNotes(cycleLetterNote(notes, board === undefined ? open : [board], key));
    }
    controller.update({ markLetter });
    const stop = controller.store.subscribe(
      (state, before) =>
        (state.draft !== before.draft || state.id !== before.id || state.justPlayed !== before.justPlayed) &&
        setOn(false),
    );
    return () => {
      stop();
      controller.update({ markLetter: undefined });
    };
  }, [controller, isOn]);
  return [isOn, () => setOn(!isOn)];
}
