// The keys on the screen and the board's buttons. Each says what it does in `data-key` or `data-do`.

export type Actions = Record<string, (first: string, second: string) => void>;

export function listenToTaps(actions: Actions, onKey: (key: string) => void, signal: AbortSignal): void {
  function onClick({ target }: MouseEvent): void {
    const { key, do: action = "" } =
      (target as Element).closest<HTMLElement>("[data-key], [data-do]")?.dataset ?? {};
    const [name = "", first = "", second = ""] = action.split(" ");
    actions[name]?.(first, second);
    if (key !== undefined) onKey(key);
  }

  document.addEventListener("click", onClick, { signal });
  // A key that took the focus would be pressed again by Enter.
  document.addEventListener(
    "mousedown",
    (event) => (event.target as Element).closest(".keyboard") && event.preventDefault(),
    { signal },
  );
}
