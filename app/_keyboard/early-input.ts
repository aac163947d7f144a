// Takes keys and taps from the first paint until React runs, a second or more later on a slow phone.
// It knows no rule of any game: it queues what was pressed, and echoes plain letters into the first row.
import type { KeyPress } from "@/lib/letters/keyboard";

/** A physical key, or the text of an on-screen key, a paste or an IME. */
export type EarlyPress = KeyPress | { text: string } | "Enter" | "Backspace";

declare global {
  interface Window {
    /** Ends the early listening, removes its echoes, and hands over its queue. */
    takeEarlyInput?: () => EarlyPress[];
  }
}

/** Inlined into the page, after the board, so it may use nothing from outside itself. `keys` start those of
 * this game's records and drafts, and `epoch` is the day before puzzle 1. */
export function listenEarly(
  keys: { record: string; draft: string },
  epoch: number,
  echoes: boolean,
  byPosition: Record<string, string>,
): void {
  const queue: EarlyPress[] = [];
  const tiles = [...document.querySelectorAll("[data-tile] > span")];
  const field = document.querySelector<HTMLInputElement>("main input");
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let typed = 0;
  let echoing = echoes && !location.search && !location.hash;
  try {
    // A stored game or draft is about to replace this empty board.
    const now = new Date();
    const today = (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - epoch) / 864e5;
    const isStored = (day: number): unknown =>
      localStorage[keys.record + day] && (day === today || sessionStorage.length);
    if (isStored(today) || isStored(today - 1) || sessionStorage[keys.draft + today]) echoing = false;
  } catch {
    // No storage, no stored game.
  }

  function take(press: EarlyPress, key: string): void {
    queue.push(press);
    const label = document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.textContent ?? "";
    if (key === "Backspace" && typed > 0) typed--;
    else if (key !== "Backspace") echoing &&= key !== "Enter" && /^\p{L}$/u.test(label);
    const tile = tiles[typed];
    if (!echoing || !tile) return;
    tile.textContent = key === "Backspace" ? "" : label;
    if (key !== "Backspace") typed++;
  }

  addEventListener(
    "keydown",
    (event) => {
      const { key, code, shiftKey } = event;
      const isControl = key === "Enter" || key === "Backspace";
      const onButton = (key === "Enter" || key === " ") && (event.target as Element).closest("button, a");
      const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
      if (
        event.isComposing ||
        event.keyCode === 229 ||
        isShortcut ||
        onButton ||
        !(isControl || !/^[A-Z]\w+$/.test(key))
      )
        return;
      event.preventDefault();
      if (event.repeat && key !== "Backspace") return;
      take(
        isControl ? key : { key, code, shiftKey },
        isControl ? key : (byPosition[key] ?? key.toLocaleLowerCase(document.documentElement.lang)),
      );
    },
    options,
  );

  addEventListener(
    "click",
    (event) => {
      const key = (event.target as Element).closest<HTMLElement>("[data-key]")?.dataset.key;
      if (!key || key === "Shift") return;
      // React may already be listening, and must not take the tap a second time.
      event.stopPropagation();
      if (event.detail > 0) (document.activeElement?.closest("button") as HTMLElement | null)?.blur();
      take(key === "Enter" || key === "Backspace" ? key : { text: key }, key);
    },
    options,
  );

  for (const name of ["input", "compositionend"]) {
    field?.addEventListener(
      name,
      (event) => {
        if ((event as InputEvent).isComposing || !field.value) return;
        take({ text: field.value }, field.value);
        field.value = "";
      },
      options,
    );
  }
  // In a frame, because focusing now would lay the page out an extra time.
  if (matchMedia("(pointer: fine)").matches)
    requestAnimationFrame(() => field?.focus({ preventScroll: true }));

  window.takeEarlyInput = () => {
    listening.abort();
    for (const tile of tiles) tile.textContent = "";
    delete window.takeEarlyInput;
    return queue;
  };
}
