// A pack is somebody's own words, and how they are to be played.
import * as v from "valibot";
import { DEFINITIONS } from "../games/definitions";
import { GAME_IDS } from "../games/game";
import { LocaleSchema } from "../history/format";
import { canonical } from "../history/order";
import { parseDate } from "../puzzle/calendar";
import { hash } from "../puzzle/hash";
import { SITE } from "../site/identity";

/** All but `words` and the tiles are in characters. */
export const PACK_LIMITS = {
  words: 500,
  fewestTiles: 2,
  mostTiles: 15,
  /** Spaces and punctuation in one word. */
  signs: 8,
  text: 100,
  clue: 300,
  title: 60,
  code: 100_000,
};

export const ORDERS = ["listed", "shuffled", "daily"] as const;

/** A pack's words differ in length, so they are played one at a time. */
const PACK_GAMES = GAME_IDS.filter((game) => DEFINITIONS[game].uses.packs);

const ON_SITE = SITE.games.filter((game) => PACK_GAMES.includes(game));
/** A link opens whatever its game, but a maker chooses among the site's, if any of them will do. */
export const OFFERED_GAMES = ON_SITE.length > 0 ? ON_SITE : PACK_GAMES;

const upTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

export const PackId = v.pipe(v.string(), v.regex(/^[a-z\d]{14}$/));

/** The id of the pack's first version, and the time of this one. */
export const CorrectionSchema = v.object({
  of: PackId,
  at: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
});

export const PackSchema = v.object({
  locale: v.pipe(LocaleSchema, v.maxLength(40)),
  title: upTo(PACK_LIMITS.title),
  game: v.picklist(PACK_GAMES),
  realWords: v.boolean(),
  order: v.picklist(ORDERS),
  /** The date of the first word, where there is one a day. */
  from: v.optional(
    v.pipe(
      v.string(),
      v.check((date) => parseDate(date) !== undefined),
    ),
  ),
  words: v.pipe(
    v.array(v.tuple([upTo(PACK_LIMITS.text), upTo(PACK_LIMITS.clue)])),
    v.nonEmpty(),
    v.maxLength(PACK_LIMITS.words),
  ),
  correction: v.optional(CorrectionSchema),
});

export type Pack = v.InferOutput<typeof PackSchema>;
export type Clued = [text: string, clue: string];

/** From the content, since two browsers may compress one pack into different codes. */
export function idOf(pack: Pack): string {
  const text = canonical(pack);
  return [1, 2].map((seed) => hash(text, seed).toString(36).padStart(7, "0")).join("");
}

/** The id that all versions of a pack share, which is that of the first. */
export function originalOf(pack: Pack): string {
  return pack.correction?.of ?? idOf(pack);
}
