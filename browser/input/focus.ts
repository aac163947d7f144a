// Where the focus rests. A button pressed with a pointer gives it back to the game, so that Enter submits
// the guess; a button reached with Tab keeps it, so that Enter presses the button.

/** Listens until the signal aborts. */
export function keepFocusInGame(field: HTMLInputElement, signal: AbortSignal): void {
  let tabbing = false;

  function settle(): void {
    if (document.querySelector("dialog[open]")) return;
    const active = document.activeElement;
    if (tabbing && active !== document.body && !active?.matches(":disabled")) return;
    // On a touch screen, a focused field would bring up the system's keyboard over ours.
    if (tabbing || matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
    else if (active instanceof HTMLElement && active !== field) active.blur();
  }

  document.addEventListener("pointerdown", () => (tabbing = false), { signal, capture: true });
  document.addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), { signal, capture: true });
  // A click made by a key or a screen reader has no count. This runs after React has opened or closed a dialog.
  addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && !(target instanceof HTMLSelectElement) && settle(),
    { signal },
  );
  addEventListener("change", settle, { signal });

  // A dialog that closes, or a focused button that goes away, must not leave the focus nowhere.
  const observer = new MutationObserver((changes) => {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    if (removed.some((node) => node instanceof HTMLDialogElement) || document.activeElement === document.body)
      settle();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  if (document.activeElement === document.body) settle();
}
