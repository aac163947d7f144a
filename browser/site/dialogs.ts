// Which of a page's dialogs is open. A button asks for one by `data-open`, whether or not React has arrived.
import { shared } from "./shared";

/** `welcome` is the rules on a first visit. */
export type DialogName = "welcome" | "help" | "result" | "give-up" | "menu" | "language";

class Dialogs {
  private name?: DialogName;
  private readonly listeners = new Set<() => void>();
  private isListening = false;

  current = (): DialogName | undefined => this.name;

  open = (name?: DialogName): void => {
    if (name === this.name) return;
    this.name = name;
    for (const listener of this.listeners) listener();
  };

  close = (): void => this.open();

  subscribe = (listener: () => void): (() => void) => {
    if (!this.isListening) {
      document.addEventListener("click", ({ target }) => {
        const opener = (target as Element).closest<HTMLElement>("[data-open]");
        if (opener) this.open(opener.dataset.open as DialogName);
      });
    }
    this.isListening = true;
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export const dialogs = shared("dialogs", () => new Dialogs());

/** A dialog is also the target on its own scrollbar. */
export function isOnBackdrop(
  dialog: Element,
  { target, clientX, clientY }: Pick<MouseEvent, "target" | "clientX" | "clientY">,
): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}
