// One of the player's own words, as it is stored: how often it has been found since it was last missed, and its game.
import * as v from "valibot";
import { FORMAT_VERSION, LocaleSchema } from "../history/format";
import { keepingUnknownFields, type Kind } from "../history/kind";
import { greater } from "../history/order";
import { Moment, Moves, Spelling } from "../history/record";

/** The days until a word comes back, by its `step`. After the last it is learned. */
export const INTERVALS = [1, 3, 7, 21];

const Schema = v.object({
  version: v.literal(FORMAT_VERSION),
  locale: LocaleSchema,
  spelling: Spelling,
  /** When it was last lost, starred or gone over, and the puzzle number of that day. */
  at: Moment,
  day: v.pipe(v.number(), v.integer(), v.minValue(-999_999), v.maxValue(999_999)),
  step: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(INTERVALS.length)),
  /** Those of the game that is under way. */
  moves: v.optional(Moves),
  /** The game that led to this step, and the `at` that it was played from. */
  last: v.optional(v.object({ at: Moment, moves: Moves })),
});

export type MyWord = v.InferOutput<typeof Schema>;
export type WordName = Pick<MyWord, "locale" | "spelling">;

const PREFIX = "word:";
const idOf = ({ locale, spelling }: WordName): string => `${locale}/${spelling}`;

export function keyOfWord(name: WordName): string {
  return PREFIX + idOf(name);
}

export const MY_WORDS: Kind<MyWord> = {
  prefix: PREFIX,
  schema: Schema,
  idOf,
  merge: keepingUnknownFields(Schema, (a, b) => greater(a, b, ({ at, moves = [] }) => [at, moves.length])),
};
