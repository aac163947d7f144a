// Physical keys, dead keys, IMEs and paste, as input for the game. Plain keys are read from the document,
// wherever the focus is. Composition needs a text field, so a hidden one holds the focus when nothing else does.
import type { Keyboard } from "@/lib/letters/rules";
import { isTypable, textOfKey } from "@/lib/letters/keyboard";
import type { Letters } from "@/lib/letters/letters";
import { moveAmongTiles, stepAlongRow } from "./arrow-keys";
import type { Input } from "@/lib/games/input";
import { dialogs } from "../site/dialogs";

type Options = {
  field: HTMLInputElement;
  keyboard: () => Keyboard;
  letters: Letters;
  /** In Wordguess, where each letter is a move, a held key must count once. */
  byLetter: boolean;
  /** A phone's own keyboard edits whole words, so the field then holds the draft's text. */
  fieldHoldsDraft: () => boolean;
  press: (input: Input) => void;
  signal: AbortSignal;
};

/** Any other key is text, which may be several letters, as the Arabic لا is. */
const NAMED_KEY = /^[A-Z]\w+$/;

function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt together, and a Mac types letters with Alt alone.
  const typesWithAlt =
    event.getModifierState("AltGraph") || (event.altKey && /^[^\p{ASCII}]$/u.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typesWithAlt);
}

/** A dialog whose code is slow or has failed to load gives way to a player who goes on typing. */
function isBehindDialog(): boolean {
  if (dialogs.current() !== "result" && !document.querySelector("dialog[open]")) dialogs.close();
  return dialogs.current() !== undefined;
}

/** Whether text may reach the game. The first visit's rules give way to a player who types. */
function makeWay(): boolean {
  if (dialogs.current() === "welcome") dialogs.close();
  return !isBehindDialog();
}

export function listenToTyping(options: Options): void {
  const { field, keyboard, letters, byLetter, fieldHoldsDraft, press, signal } = options;

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends a composition before the Enter that confirmed it, and marks that key only by this code.
    if (event.isComposing || event.keyCode === 229 || event.defaultPrevented) return;
    const { key } = event;
    if (isShortcut(event) && key !== "Backspace") return;
    const isFieldsOwn = event.target === field && fieldHoldsDraft() && key !== "Enter" && !isShortcut(event);
    if (moveAmongTiles(event) || isFieldsOwn) return;
    const onControl = event.target instanceof Element && event.target.closest("button, a[href], select");
    if (key === " " || stepAlongRow(key) !== 0) {
      if (onControl || isBehindDialog()) return;
      event.preventDefault();
      press(key === " " ? { text: key, via: "key" } : { step: stepAlongRow(key) });
    } else if (key === "Enter" || key === "Backspace") {
      // A held Enter must not go on to press a button of the dialog that its first press opened.
      if (key === "Enter" && event.repeat) return event.preventDefault();
      if (key === "Enter" && event.target === field && dialogs.current() === "welcome")
        return dialogs.close();
      if ((key === "Enter" && onControl) || isBehindDialog()) return;
      event.preventDefault();
      press(isShortcut(event) ? "Clear" : key);
    } else if (key === "Dead" || !NAMED_KEY.test(key)) {
      const text = textOfKey(event, keyboard(), letters);
      const isMethodKey = letters.method?.keys.includes(text.toLowerCase());
      if (
        !(key === "Dead" || isMethodKey || /[_\p{M}]/u.test(text) || isTypable(text, letters)) ||
        !makeWay()
      )
        return;
      field.focus({ preventScroll: true });
      if (text === "Dead") return;
      event.preventDefault();
      if (!(byLetter && event.repeat)) press({ text, via: "key" });
    }
  }

  function takeFieldText(event: Event): void {
    const text = field.value;
    if (fieldHoldsDraft()) return press({ text, via: "field" });
    if ((event as InputEvent).isComposing) return;
    field.value = "";
    if (text && makeWay()) press({ text });
  }

  function onPaste(event: ClipboardEvent): void {
    if (event.target === field && fieldHoldsDraft()) return;
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\p{L}\p{M}]/u.test(text.slice(0, 100)) || !makeWay()) return;
    event.preventDefault();
    press({ text: text.slice(0, 100) });
  }

  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("paste", onPaste, { signal });
  field.addEventListener("input", takeFieldText, { signal });
  field.addEventListener("compositionend", takeFieldText, { signal });
}
