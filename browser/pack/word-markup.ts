// What a pack's word adds to the games' board: its spaces and punctuation, its direction, and room for 15 tiles.
import type { Letters } from "@/lib/letters/letters";
import type { Outline } from "@/lib/pack/outline";
import { element, type Markup } from "../board/markup";

/** In tiles. */
const SIGN_WIDTH = 0.5;
export const ROOMY_UP_TO = 8;
const NARROW =
  "--gap:2px;--margin:6px;--badge:min(2rem,6.5cqw);font-size:min(0.72*var(--tile),0.55*var(--row));";
/** A game of letters has one row, which would be as low as its tiles are narrow. */
const TALL_ROW = "--row:min(1.7*var(--tile),64px);";

/** An emoji or a digit needs a whole tile. */
function widthOf(signs: string): number {
  return [...signs].reduce((sum, sign) => sum + (/[\p{P}\s\u02b9-\u02bc]/u.test(sign) ? SIGN_WIDTH : 1), 0);
}

function given(signs: string): Markup[] {
  const width = `calc(${widthOf(signs)}*(var(--tile) + var(--gap)) - var(--gap))`;
  const style = `width:${width};border:0;display:grid;place-content:center;white-space:pre;line-height:1`;
  return signs ? [element("b", { "data-given": true, style }, signs)] : [];
}

/** Whether the board needs more than a game's usual width on a wide screen. */
export function isBroad({ signs }: Pick<Outline, "signs">): boolean {
  return signs.length - 1 > ROOMY_UP_TO;
}

export function markupFor({ signs, isRightToLeft }: Outline, letters: Letters): (markup: Markup) => Markup {
  const length = signs.length - 1 + widthOf(signs.join(""));
  const dir = isRightToLeft ? "rtl" : "ltr";
  // What the board has not drawn again stays the same object, and so is not patched.
  const adjusted = new WeakMap<Markup, Markup>();

  /** A letter that has a final form also takes it before a space. */
  function shaped(tile: Markup | string, place: number): Markup | string {
    if (typeof tile === "string" || !signs[place + 1]?.startsWith(" ")) return tile;
    const shape = (text: Markup | string): Markup | string =>
      typeof text === "string" ? letters.shape(text, true) : text;
    return { ...tile, children: tile.children.map(shape) };
  }

  function change({ tag, attributes, children }: Markup): Markup {
    const classes = String(attributes.class).split(" ");
    if (classes.includes("tiles")) {
      const tiles = children.map((tile, place) => [shaped(tile, place), given(signs[place + 1] ?? "")]);
      return element(tag, { ...attributes, dir }, given(signs[0] ?? ""), tiles);
    }
    const inner = children.map((child) => (typeof child === "string" ? child : adjust(child)));
    if (!classes.includes("boards")) return element(tag, attributes, inner);
    const room = length > ROOMY_UP_TO ? NARROW + (classes.includes("letter-board") ? TALL_ROW : "") : "";
    return element(tag, { ...attributes, style: `${attributes.style};--length:${length};${room}` }, inner);
  }

  function adjust(markup: Markup): Markup {
    const changed = adjusted.get(markup) ?? change(markup);
    adjusted.set(markup, changed);
    return changed;
  }
  return adjust;
}
