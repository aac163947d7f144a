// The keys on the screen and the board's buttons. Each says what it does in `data-key` or `data-do`.
import type { Input } from "@/lib/games/input";

export type Actions = Record<string, (first: string, second: string) => void>;

type Options = {
  actions: Actions;
  press: (input: Input) => void;
  setShift: (toggle: boolean) => void;
  signal?: AbortSignal;
};

export function listenToTaps({ actions, press, setShift, signal }: Options): void {
  function onClick({ target }: MouseEvent): void {
    const { key, do: action = "" } =
      (target as Element).closest<HTMLElement>("[data-key], [data-do]")?.dataset ?? {};
    const [name = "", first = "", second = ""] = action.split(" ");
    if (name === "pick") press({ pick: Number(first) });
    actions[name]?.(first, second);
    if (key === undefined) return;
    if (key !== "Shift") press(key === "Enter" || key === "Backspace" ? key : { text: key });
    if (key !== "Enter" && key !== "Backspace") setShift(key === "Shift");
  }

  document.addEventListener("click", onClick, { signal });
  // A key that took the focus would be pressed again by Enter.
  document.addEventListener(
    "mousedown",
    (event) => (event.target as Element).closest(".keyboard") && event.preventDefault(),
    { signal },
  );
}
