// Where the focus rests. A button pressed with a pointer gives it back to the game, so that Enter submits
// the guess; a button reached with Tab keeps it, so that Enter presses the button.

export function keepFocusInGame(
  field: HTMLInputElement,
  wantsOwnKeyboard: () => boolean,
  signal: AbortSignal,
): void {
  let tabbing = false;

  function settle(): void {
    if (document.querySelector("dialog[open]")) return;
    const active = document.activeElement;
    // It holds a result to copy by hand.
    if (active instanceof HTMLTextAreaElement) return;
    if (tabbing && active !== document.body && !active?.matches(":disabled, [hidden], [hidden] *")) return;
    // On a touch screen, a focused field would bring up the system's keyboard over ours.
    if (tabbing || wantsOwnKeyboard() || matchMedia("(pointer: fine)").matches)
      field.focus({ preventScroll: true });
    else if (active instanceof HTMLElement && active !== field) active.blur();
  }

  document.addEventListener("pointerdown", () => (tabbing = false), { capture: true, signal });
  document.addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), { capture: true, signal });
  // A click made by a key or a screen reader has no count. This runs after a dialog has opened or closed.
  addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && !(target instanceof HTMLSelectElement) && settle(),
    { signal },
  );
  addEventListener("change", settle, { signal });

  // A dialog that closes, or a focused button that goes away, must not leave the focus nowhere.
  const observer = new MutationObserver((changes) => {
    const closed = changes.some(({ removedNodes }) =>
      [...removedNodes].some((node) => node instanceof HTMLDialogElement),
    );
    if (closed || document.activeElement?.matches("body, [hidden], [hidden] *")) settle();
  });
  signal.addEventListener("abort", () => observer.disconnect());
  // In a frame, because focusing now would lay the page out an extra time.
  requestAnimationFrame(() => {
    if (signal.aborted) return;
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden"] });
    if (document.activeElement === document.body) settle();
  });
}
