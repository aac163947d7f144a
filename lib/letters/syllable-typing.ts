// Typing a row of initials and finals. A later key can move a boundary, so the keys are kept and split again.
import { BLANK, CHARACTER, NO_INITIAL, UNREAD } from "./syllables";
import type { Draft, InputMethod, Run } from "./types";

type Options = {
  initials: ReadonlySet<string>;
  isTile: (tile: string) => boolean;
  clean: (text: string) => string;
  split: (text: string) => string[];
};

function overlaid(under: readonly string[], from: number, over: readonly string[], length: number): Draft {
  const cursor = Math.min(length, from + over.length);
  const tiles = Array.from({ length }, (_, place) => over[place - from] ?? under[place] ?? "");
  while (tiles.length > cursor && tiles.at(-1) === "") tiles.pop();
  return { tiles, cursor };
}

/** A run that starts at a final includes the initial before it. */
function runAt(tiles: readonly string[], place: number): Run {
  if (place % 2 === 0) return { tiles, from: place, text: "" };
  const from = place - 1;
  return { tiles: overlaid(tiles, from, [""], tiles.length).tiles, from, text: tiles[from] || BLANK };
}

export function syllableTyping({ initials, isTile, clean, split }: Options): InputMethod {
  function drawn(run: Run, length: number): Draft {
    const draft = overlaid(run.tiles, run.from, split(run.text), length);
    return run.text ? { ...draft, run } : draft;
  }

  /** A key of the screen is one whole tile, and goes to the next place of its kind. */
  function tapped(tiles: readonly string[], place: number, tile: string, length: number): Draft {
    if (initials.has(tile)) return overlaid(tiles, place + (place % 2), [tile], length);
    return overlaid(tiles, place, place % 2 === 0 ? [NO_INITIAL, tile] : [tile], length);
  }

  return {
    keys: [],
    type(draft, text, length, isKey) {
      const { tiles, cursor } = draft;
      if (text === BLANK || (text === " " && !draft.run)) return overlaid(tiles, cursor, [""], length);
      const cleaned = clean(text);
      if ([...cleaned].some((one) => one !== " " && !isTile(one) && !CHARACTER.test(one))) return undefined;
      // At the end of the row, typing fills the first blank.
      const place = cursor < length ? cursor : tiles.indexOf("");
      if (!isKey && isTile(text)) return place < 0 ? draft : tapped(tiles, place, text, length);
      const added = isKey ? cleaned : ` ${cleaned}`;
      const runs = [draft.run, place < 0 ? undefined : runAt(tiles, place)].flatMap((run) =>
        run ? { ...run, text: (run.text + added).trimStart() } : [],
      );
      const fitting = runs.find(({ from, text }) => from + split(text).length <= length);
      if (fitting) return drawn(fitting, length);
      return isKey || place < 0 ? draft : overlaid(tiles, place - (place % 2), split(cleaned), length);
    },
    erase({ tiles, cursor, picked, run }, length) {
      if (run) return drawn({ ...run, text: [...run.text.trimEnd()].slice(0, -1).join("") }, length);
      const place = picked && tiles[cursor] ? cursor : Math.max(0, cursor - 1);
      const gone = tiles[place] === UNREAD ? [place - 1, place] : [place];
      const rest = tiles.map((tile, index) => (gone.includes(index) ? "" : tile));
      return overlaid(rest, Math.min(...gone), [], length);
    },
  };
}
