// Which of a page's dialogs is open. A button asks for one by `data-open`, whether or not React has arrived.
import { createStore } from "zustand/vanilla";
import { shared } from "./shared";

/** `welcome` is the rules on a first visit. */
export type DialogName = "welcome" | "help" | "result" | "give-up" | "menu" | "language";

export const dialogs = shared("dialogs", () => {
  const { getState, setState, subscribe } = createStore<DialogName | undefined>(() => undefined);
  // The export runs this too, without a document.
  globalThis.document?.addEventListener("click", ({ target }) => {
    const opener = (target as Element).closest<HTMLElement>("[data-open]");
    if (opener) setState(opener.dataset.open as DialogName);
  });
  return {
    current: getState,
    open: (name: DialogName): void => setState(name),
    close: (): void => setState(undefined),
    subscribe,
  };
});

/** A dialog is also the target on its own scrollbar. */
export function isOnBackdrop(
  dialog: Element,
  { target, clientX, clientY }: Pick<MouseEvent, "target" | "clientX" | "clientY">,
): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}
