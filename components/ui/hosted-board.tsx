import { useLayoutEffect, useRef, type ReactNode } from "react";
import type { LiveBoard } from "@/browser/table/live-board";

/** A finished board keeps its played rows, and gives the rest of the screen to the result. */
const FINISHED_BOARD =
  "[&_.keyboard]:hidden [&_.typing]:hidden [&_.row-unplayed]:hidden [&_.table-top]:block! [&_.stage]:[container-type:inline-size] [&_.boards]:[--height:20rem] [&_.letter-board]:[--row:3.25rem] [&_.letter-board]:pb-0 [&_.meadow]:hidden [&_.misses]:h-auto";

type Props = { board: LiveBoard; isDone: boolean; isPaused?: boolean };

/** Gives a board that draws itself a place in a React page, and the page's keys while it is being played. */
export function HostedBoard({ board, isDone, isPaused = false }: Props): ReactNode {
  const home = useRef<HTMLDivElement>(null);
  const takesInput = !isDone && !isPaused;
  useLayoutEffect(() => {
    home.current?.replaceChildren(board.root);
    return board.follow();
  }, [board]);
  useLayoutEffect(() => (takesInput ? board.takeInput() : undefined), [board, takesInput]);
  return (
    <div
      ref={home}
      inert={isPaused}
      className={`flex flex-col ${isDone ? FINISHED_BOARD : "min-h-0 flex-1"}`}
    />
  );
}
