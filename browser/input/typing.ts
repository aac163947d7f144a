// Physical keys, dead keys, IMEs and paste, as input for the game. Plain keys are read from the document,
// wherever the focus is. Composition needs a text field, so a hidden one holds the focus when nothing else does.
import type { Keyboard } from "@/lib/letters/rules";
import { isTypable, textOfKey } from "@/lib/letters/keyboard";
import type { Letters } from "@/lib/letters/letters";
import { stepAlongRow } from "./arrow-keys";
import type { Input } from "@/app/_game/input";

type Options = {
  field: HTMLInputElement;
  keyboard: Keyboard;
  letters: Letters;
  /** In Wordguess, where each letter is a move, a held key must count once. */
  byLetter: boolean;
  press: (input: Input) => void;
};

/** Any other key is text, which may be several letters, as the Arabic لا is. */
const NAMED_KEY = /^[A-Z]\w+$/;

function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt together, and a Mac types letters with Alt alone.
  const typesWithAlt =
    event.getModifierState("AltGraph") || (event.altKey && /^[^\p{ASCII}]$/u.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typesWithAlt);
}

/** Listens until the signal aborts. */
export function listenToTyping(
  { field, keyboard, letters, byLetter, press }: Options,
  signal: AbortSignal,
): void {
  /** Whether text may reach the game. It closes the one dialog that gives way to a player who types. */
  function makeWay(): boolean {
    const dialog = openDialog();
    if (dialog && dialog.dataset.yieldsToTyping === undefined) return false;
    dialog?.close();
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends a composition before the Enter that confirmed it, and marks that key only by this code.
    if (event.isComposing || event.keyCode === 229 || event.defaultPrevented || isShortcut(event)) return;
    const { key } = event;
    const onControl = event.target instanceof Element && event.target.closest("button, a[href], select");
    if (key === " " || stepAlongRow(key) !== 0) {
      if (openDialog() || onControl) return;
      event.preventDefault();
      press(key === " " ? { text: key } : { step: stepAlongRow(key) });
    } else if (key === "Enter" || key === "Backspace") {
      // A held Enter must not go on to press a button of the dialog that its first press opened.
      if (key === "Enter" && event.repeat) return event.preventDefault();
      if (openDialog() || (key === "Enter" && onControl)) return;
      event.preventDefault();
      press(key);
    } else if (key === "Dead" || !NAMED_KEY.test(key)) {
      const text = textOfKey(event, keyboard, letters);
      if (!(key === "Dead" || /[_\p{M}]/u.test(text) || isTypable(text, letters)) || !makeWay()) return;
      field.focus({ preventScroll: true });
      if (text === "Dead") return;
      event.preventDefault();
      if (!(byLetter && event.repeat)) press({ text });
    }
  }

  function takeFieldText(): void {
    const text = field.value;
    field.value = "";
    if (text) press({ text });
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\p{L}\p{M}]/u.test(text.slice(0, 100)) || !makeWay()) return;
    event.preventDefault();
    press({ text: text.slice(0, 100) });
  }

  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("paste", onPaste, { signal });
  field.addEventListener("input", (event) => (event as InputEvent).isComposing || takeFieldText(), {
    signal,
  });
  field.addEventListener("compositionend", takeFieldText, { signal });
}
