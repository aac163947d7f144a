import { useCallback, useLayoutEffect, useState, type ReactNode } from "react";
import { mountBoard, type Board, type BoardOptions } from "@/browser/board/mount";
import type { GameSource } from "@/browser/board/source";
import { BoardHelp } from "./board-help";

/** A finished board keeps its played rows, and gives the rest of the screen to the result. */
const FINISHED_BOARD =
  "[&_.keyboard]:hidden [&_.typing]:hidden [&_[data-slot=notes]]:hidden [&_.row-unplayed]:hidden [&_.play-area]:block! [&_.stage]:[container-type:inline-size] [&_.boards]:[--height:20rem] [&_.letter-board]:[--row:3.25rem] [&_.letter-board]:pb-0 [&_.meadow]:hidden [&_.misses]:h-auto";

/** Another `source` or `options` mounts the board anew. */
type Props = {
  source: GameSource;
  options: BoardOptions;
  isDone: boolean;
  isPaused?: boolean;
  hasHelp?: boolean;
};

/** Gives a board a place in a React page, and the page's keys while it is being played. */
export function HostedBoard({ source, options, isDone, isPaused = false, hasHelp = true }: Props): ReactNode {
  const [board, setBoard] = useState<Board>();
  const takesInput = !isDone && !isPaused;
  const mount = useCallback(
    (home: HTMLDivElement | null) => {
      const root = document.createElement("div");
      home?.replaceChildren(root);
      const mounted = mountBoard(root, source, options);
      setBoard(mounted);
      return mounted.unmount;
    },
    [source, options],
  );
  useLayoutEffect(() => (takesInput ? board?.takeInput() : undefined), [board, takesInput]);
  return (
    <>
      <div
        ref={mount}
        inert={isPaused}
        className={`flex flex-col ${isDone ? FINISHED_BOARD : "min-h-0 flex-1"} ${hasHelp ? "" : "[&_[data-slot=notes]]:hidden"}`}
      />
      {hasHelp && board && <BoardHelp controller={board.controller} />}
    </>
  );
}
