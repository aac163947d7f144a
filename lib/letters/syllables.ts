// Splits romanized syllables into an initial and a final each, as pinyin is taught.

/** The initial of a syllable that has none. An apostrophe types it. */
export const NO_INITIAL = "∅";
/** Stands for an initial that was left blank. */
export const BLANK = "_";
/** The second tile of a character whose reading is not known yet. */
export const UNREAD = "·";
export const CHARACTER = /\p{Ideographic}/u;

type Split = { tiles: readonly string[]; cost: number };

/** The cheapest split wins: few syllables, each with its consonant if it can, so `fangan` is `fan gan`. */
const COST = { syllable: 10, unfinished: 12, apostrophe: 13, noInitial: 5, stray: 100 };
const LONGEST_SYLLABLE = 8;

/** `table` has the finals of each initial. A tile that is missing from its pair is the empty string. */
export function createSplitter(table: Readonly<Record<string, string>>): (text: string) => string[] {
  const finals = new Set(Object.values(table).flatMap((list) => list.split(" ")));
  const whole = new Map<string, Split>();
  const begun = new Map<string, Split>();
  for (const [initial, list] of Object.entries({ ...table, [BLANK]: [...finals].join(" ") })) {
    const first = initial === BLANK ? "" : initial;
    for (const final of list.split(" ")) {
      for (let end = 0; end <= final.length; end++) {
        const part = final.slice(0, end);
        const [known, cost] = part === final ? [whole, COST.syllable] : [begun, COST.unfinished];
        const tiles = part ? [first, part] : [first];
        known.set(initial + part, { tiles, cost });
        if (initial === NO_INITIAL && part) known.set(part, { tiles, cost: cost + COST.noInitial });
      }
    }
  }

  function stray(text: string): Split | undefined {
    if (text === NO_INITIAL) return { tiles: [], cost: COST.apostrophe };
    if (finals.has(text)) return { tiles: ["", text], cost: COST.stray };
    if (!Object.hasOwn(table, text) && [...text].length > 1) return undefined;
    return { tiles: [text, CHARACTER.test(text) ? UNREAD : ""], cost: COST.stray };
  }

  function splitRun(run: string, isLast: boolean): readonly string[] {
    const characters = [...run];
    const best: Split[] = [{ tiles: [], cost: 0 }];
    for (let end = 1; end <= characters.length; end++) {
      const mayGrow = isLast && end === characters.length;
      for (let start = Math.max(0, end - LONGEST_SYLLABLE); start < end; start++) {
        const text = characters.slice(start, end).join("");
        const next = whole.get(text) ?? (mayGrow ? begun.get(text) : undefined) ?? stray(text);
        const before = best[start];
        if (next && before && before.cost + next.cost < (best[end]?.cost ?? Infinity))
          best[end] = { tiles: [...before.tiles, ...next.tiles], cost: before.cost + next.cost };
      }
    }
    return best.at(-1)?.tiles ?? [];
  }

  return (text) =>
    text
      .trim()
      .split(" ")
      .flatMap((run, index, runs) => whole.get(run)?.tiles ?? splitRun(run, index === runs.length - 1));
}
