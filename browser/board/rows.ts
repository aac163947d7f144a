// Rows of tiles: played, being typed, and still to come.
import { describeRow } from "@/lib/games/rows";
import type { RowView, TileView } from "@/lib/games/view";
import { inDigits } from "@/lib/language/formats";
import type { Draft } from "@/lib/letters/draft";
import { remembered } from "../site/remembered";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";

function tilesOf(tiles: Child, lang?: string): Markup {
  return element("span", { class: "tiles", lang }, tiles);
}

/** A vowel sign on each side of its letter, as in the Tamil தோ, is three letters wide, and is drawn narrower. */
function lettering({ letters }: Page, tile: string): Child {
  const text = letters.capital(tile);
  return /\p{Mc}{2}/u.test(text.normalize("NFD")) ? element("span", { class: "narrowed" }, text) : text;
}

export function badges({ digits }: Page, { bulls, cows }: Pick<RowView, "bulls" | "cows">): Markup[] {
  return Object.entries({ bull: bulls, cow: cows }).map(([mark, count]) =>
    element(
      "span",
      { class: count > 0 ? `badge badge-${mark}` : "badge", "aria-hidden": "true" },
      inDigits(count, digits),
    ),
  );
}

/** Looks like a row's tiles, without the attributes by which checks find one. */
export function plainTiles(page: Page, tiles: readonly TileView[]): Markup {
  return tilesOf(
    tiles.map(({ text, mark, sign }) =>
      element("span", { class: "tile", "data-mark": mark, "data-sign": sign }, lettering(page, text)),
    ),
    page.locale,
  );
}

type PlayedOptions = {
  board: number;
  isLit: boolean;
  isCounted: boolean;
  isNew: boolean;
  takesNotes: boolean;
  isWin: boolean;
};

export function playedRow(page: Page, row: RowView, index: number, options: PlayedOptions): Markup {
  const { t } = page;
  const { board, isLit, isCounted, isNew, takesNotes, isWin } = options;
  const tiles = row.tiles.map(({ text, mark, note, sure, isImplied, sign }, place) => {
    const look = {
      class: `tile${sure ? " tile-sure" : isImplied ? " tile-implied" : ""}`,
      "data-tile": true,
      "data-mark": mark,
      "data-note": note !== "in" && note,
      "data-present": note === "in",
      "data-sign": sign,
      style: isNew && `--place:${place}`,
    };
    if (!takesNotes) return element("span", look, lettering(page, text));
    const known = note ?? mark;
    const button = {
      "data-do": !sure && `note ${index} ${board * row.tiles.length + place}`,
      "aria-label": known && `${text}, ${t(`mark.${known === "in" ? "hit" : known}`)}`,
      "aria-disabled": String(sure),
      // One stop for Tab; the arrow keys do the rest.
      tabindex: index === 0 && place === 0 ? 0 : -1,
    };
    return element("button", { ...look, ...button }, lettering(page, text));
  });
  return element(
    "li",
    {
      class: `row${isNew ? " row-new" : ""}${isNew && isWin ? " row-won" : ""}${isLit ? " row-lit" : ""}`,
      "data-row": index + 1,
      "data-bulls": row.bulls,
      "data-cows": row.cows,
      "aria-label": describeRow(row, isCounted, t),
    },
    tilesOf(tiles, page.locale),
    isCounted && badges(page, row),
    takesNotes &&
      row.isDoubtful &&
      element("strong", { class: "row-doubt", role: "img", "aria-label": t("notes.disagree") }, "!"),
  );
}

/** The copies on several small boards are no buttons, and are not read out. */
export function draftRow(page: Page, draft: Draft, length: number, number: number, isMain: boolean): Markup {
  const tiles = Array.from({ length }, (_, place) => {
    const typed = draft.tiles[place] ?? "";
    const isCursor = place === draft.cursor;
    const look = {
      class: `tile tile-draft${isCursor ? " tile-cursor" : ""}`,
      "data-tile": true,
      "data-do": `pick ${place}`,
    };
    const text = lettering(
      page,
      (isCursor && draft.pending) || page.letters.shape(typed, place === length - 1),
    );
    return isMain
      ? element("button", { ...look, "aria-label": `${place + 1}: ${typed || "_"}`, tabindex: -1 }, text)
      : element("span", look, text);
  });
  return element(
    "li",
    { class: "row row-draft", "data-row": number, "aria-hidden": !isMain && "true" },
    tilesOf(tiles, page.locale),
  );
}

const emptyTiles = remembered((length: number) => tilesOf(Array.from({ length }, () => element("i"))));

/** Rows to come share the height that the `shown` ones leave. */
export function unplayedRow(length: number, shown: number): Markup {
  return element(
    "li",
    { class: "row row-unplayed", "aria-hidden": "true", style: `--shown:${shown}` },
    emptyTiles(length),
  );
}

function plainRow(page: Page, tiles: readonly string[], kind: string, label: string): Markup {
  return element(
    "li",
    { class: `row ${kind}`, "aria-label": label },
    plainTiles(
      page,
      tiles.map((text) => ({ text })),
    ),
  );
}

export function missedRow(page: Page, tiles: readonly string[]): Markup {
  return plainRow(page, tiles, "row-answer", `${page.t("result.word")} ${tiles.join("")}`);
}

export function sentRow(page: Page, tiles: readonly string[]): Markup {
  const shaped = tiles.map((tile, place) => page.letters.shape(tile, place === tiles.length - 1));
  return plainRow(page, shaped, "row-sent", `${tiles.join("")}…`);
}
