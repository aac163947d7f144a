// What a game's own buttons and lists do. Those of the board are in `browser/board/mount.ts`.
import type { Difficulty } from "@/lib/games/game";
import { hasBegun } from "@/lib/games/play";
import { makeAddress } from "@/lib/puzzle/address";
import type { PracticeKind } from "@/lib/puzzle/request";
import type { BoardController } from "../board/controller";
import type { Actions } from "../input/taps";
import { dialogs } from "../site/dialogs";
import type { Session } from "./session";

function changePractice({ state }: Session, change: (kind: PracticeKind) => PracticeKind): void {
  if (state.phase !== "problem") location.assign(makeAddress({ ...state.request, ...change(state.request) }));
}

export function gameActions(session: Session, copy: () => void): Actions {
  return {
    hint: () => session.send({ type: "hint" }),
    retry: () => session.send({ type: "retry" }),
    day: (number) => session.openDay(Number(number)),
    again: session.playAgain,
    variant: (name) => changePractice(session, (kind) => ({ [name]: !kind[name as keyof PracticeKind] })),
    reload: () => location.reload(),
    close: dialogs.close,
    copy,
  };
}

export function listenToLists(session: Session, controller: BoardController): void {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.closest(".controls")) return;
    const { name, value } = target;
    if (name !== "difficulty") return changePractice(session, () => ({ [name]: Number(value) }));
    session.send({ type: "difficulty", difficulty: value as Difficulty });
    const { state } = session;
    const staysEasy = state.phase === "ready" && state.game.difficulty !== value && !hasBegun(state.game);
    controller.refuse(staysEasy ? { reason: "stays-easy" } : undefined);
  });
}
