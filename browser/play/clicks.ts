// What a game's buttons and lists do.
import type { Difficulty, Variant } from "@/lib/games/game";
import { makeAddress } from "@/lib/puzzle/address";
import type { PracticeKind } from "@/lib/puzzle/request";
import { listenToTaps, type Actions } from "../input/taps";
import { dialogs } from "../site/dialogs";
import type { Session } from "./session";

/** The second half of a double tap that brought another puzzle would land on whatever took the button's place. */
function dropSecondTaps(session: Session): void {
  const requestNow = (): unknown => session.state.phase !== "problem" && session.state.request;
  let tapped: unknown;
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(
      type,
      (event) => {
        if (event.detail <= 1) return void (tapped = requestNow());
        if (tapped === requestNow()) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  }
}

export function listenToClicks(
  session: Session,
  setShift: (toggle: boolean) => void,
  copy: () => void,
): void {
  const { send } = session;
  dropSecondTaps(session);

  function practice(change: (kind: PracticeKind) => PracticeKind): void {
    const { state } = session;
    if (state.phase !== "problem")
      location.assign(makeAddress({ ...state.request, ...change(state.request) }));
  }

  const actions: Actions = {
    note: (row, place) => send({ type: "note", row: Number(row), place: Number(place) }),
    "clear-notes": () => send({ type: "clear-notes" }),
    hint: () => send({ type: "hint" }),
    retry: () => send({ type: "retry" }),
    day: (number) => session.openDay(Number(number)),
    again: session.playAgain,
    variant: (name) => practice((kind) => ({ [name]: !kind[name as keyof Variant] })),
    reload: () => location.reload(),
    close: dialogs.close,
    copy,
  };

  listenToTaps({ actions, setShift, press: (input) => send({ type: "input", input }) });

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.closest(".controls")) return;
    const { name, value } = target;
    if (name === "difficulty") send({ type: "difficulty", difficulty: value as Difficulty });
    else practice(() => ({ [name]: Number(value) }));
  });
}
