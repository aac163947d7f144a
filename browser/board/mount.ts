// Puts a board into a page: it draws the controller's state, and hands it the page's keys and taps.
import { definitionOf } from "@/lib/games/definitions";
import { keepFocusInGame } from "../input/focus";
import { listenToTaps, type Actions } from "../input/taps";
import { listenToTyping } from "../input/typing";
import { keyboardOf } from "../site/site";
import { store } from "../store/store";
import { BoardController, type BoardState, type ControllerOptions } from "./controller";
import { element, patch, type Markup } from "./markup";
import type { Page } from "./page";
import type { GameSource } from "./source";

const SHAKE = { translate: ["0", "-4px", "4px", "-4px", "4px", "0"] };

export type BoardOptions = Pick<ControllerOptions, "clean"> & {
  page: Page;
  /** The element's markup, with `playArea` in it. */
  draw: (state: BoardState) => Markup;
  /** What the element already shows, if it was exported. */
  drawn?: Markup;
  /** What the markup's further `data-do` buttons do. `note` replaces the pencil notes. */
  actions?: Actions;
};

export type Board = {
  controller: BoardController;
  /** For a change in what `draw` shows beside the board. */
  redraw: () => void;
  /** Takes the page's keys and taps until the returned function is called. */
  takeInput: () => () => void;
  unmount: () => void;
};

export function mountBoard(root: HTMLElement, source: GameSource, options: BoardOptions): Board {
  const { page, draw, actions } = options;
  const controller = new BoardController(source, { ...options, ...page });
  const byLetter = definitionOf(page).move === "letter";
  const hasOwnKeyboard = (): boolean => store.preferences().ownKeyboard;
  const fieldHoldsDraft = (): boolean => hasOwnKeyboard() && !byLetter;
  const field = (): HTMLInputElement | null => root.querySelector(".typing input");
  let drawn = options.drawn ?? element("div");
  let before: Partial<BoardState> = {};
  let fieldText = "";

  /** In the frame, which lays the page out anyway. */
  const reveal = (selector: string): void =>
    void requestAnimationFrame(() => root.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  const revealDraft = (): void => reveal(".row-draft, .row-answer");

  function redraw(): void {
    const { state } = controller;
    const { view, draft, refusal } = state;
    patch(root, drawn, (drawn = draw(state)));
    if (refusal && refusal !== before.refusal && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      for (const row of root.querySelectorAll(".row-draft")) row.animate(SHAKE, 300);
    const hasMoved = view?.triesLeft !== before.view?.triesLeft || view?.outcome !== before.view?.outcome;
    const hasRows = view && view.triesLeft < view.triesAllowed;
    if (hasRows && (hasMoved || (draft !== before.draft && draft.tiles.length === 1))) revealDraft();
    if (state.lit !== before.lit || (refusal && refusal !== before.refusal)) reveal(".row-lit");
    const text = fieldHoldsDraft()
      ? (draft.fieldText ?? draft.tiles.map((tile) => tile || "_").join(""))
      : "";
    const input = text !== fieldText && field();
    // Setting the text that a field already has would end a composition.
    if (input && input.value !== text) input.value = text;
    [before, fieldText] = [state, text];
  }

  function takeInput(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const input = field();
    if (input) {
      const keyboard = (): ReturnType<typeof keyboardOf> => keyboardOf(page, store.preferences());
      const { press } = controller;
      listenToTyping({
        field: input,
        letters: page.letters,
        byLetter,
        keyboard,
        fieldHoldsDraft,
        press,
        signal,
      });
      keepFocusInGame(input, hasOwnKeyboard, signal);
    }
    listenToTaps(
      {
        pick: (place) => controller.press({ pick: Number(place) }),
        note: (row, place) => controller.tapTile(Number(row), Number(place)),
        ...actions,
      },
      (key) => {
        if (key === "Enter" || key === "Backspace") return controller.press(key);
        const { markLetter } = controller.state;
        const [letter = ""] = page.letters.read(key).keys.slice(-1);
        if (markLetter && page.letters.alphabet.includes(letter) && key !== "Shift") markLetter(letter);
        else if (key !== "Shift") controller.press({ text: key, via: "tap" });
        controller.setShift(key === "Shift" && !controller.state.isShifted);
      },
      signal,
    );
    addEventListener("resize", revealDraft, { signal });
    return () => listening.abort();
  }

  redraw();
  const stops = [controller.connect(), controller.store.subscribe(redraw), store.subscribe(redraw)];
  return { controller, redraw, takeInput, unmount: () => stops.forEach((stop) => stop()) };
}
