// The shape of `language.json`. Lists are space-separated strings, which are easier to edit by hand than arrays.
import * as v from "valibot";
import { KeyboardSchema, LetterRulesSchema } from "../letters/rules";
import { described, problemOf, Text } from "../text/schema";
import { SourcesSchema } from "./sources";

const Length = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(12));
const Tries = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(30));

export const SettingsSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: described("The language's own name for itself.", Text),
  englishName: Text,
  aliases: v.optional(
    described('Other codes that browsers use for the language, such as "iw" for Hebrew.', Text),
  ),
  direction: v.picklist(["ltr", "rtl"]),
  letters: LetterRulesSchema,
  note: v.optional(
    described(
      "What the rules say of these letters, in this language: that accents do not count, for one.",
      Text,
    ),
  ),
  keyboards: described(
    "The layouts to choose from; the first is the default.",
    v.tupleWithRest([KeyboardSchema], KeyboardSchema),
  ),
  length: described("The number of tiles in the daily word.", Length),
  otherLengths: v.optional(described("Further word lengths, for practice and Wordguess.", v.array(Length))),
  tries: described(
    "Guesses allowed in the two word games, and misses in Wordguess.",
    v.strictObject({ mastermind: Tries, colors: Tries, wordguess: Tries }),
  ),
  anyGuess: v.optional(
    described("Accept any string of the alphabet, for goals with no dictionary behind them.", v.boolean()),
  ),
  provisional: v.optional(
    described("Lets the check pass with untranslated strings, and with too few tries.", v.boolean()),
  ),
  license: v.optional(
    described("The licence of the word lists, as an SPDX expression. NOTICE has the details.", Text),
  ),
  credit: v.optional(
    described("A short line at the foot of every page, where a source's licence asks for one.", Text),
  ),
  definitions: v.optional(
    described(
      "wordnet fills in what definitions.tsv lacks; model marks that file as written by a language model.",
      v.picklist(["wordnet", "model"]),
    ),
  ),
  meanings: v.optional(
    described("model marks meanings/ as written by a language model.", v.literal("model")),
  ),
  wiktionary: v.optional(
    described(
      "The language's Wiktionary, if its code differs from the folder's.",
      v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
    ),
  ),
  sources: v.optional(SourcesSchema),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function parseSettings(json: unknown): { settings: Settings } | { problem: string } {
  const result = v.safeParse(SettingsSchema, json);
  return result.success ? { settings: result.output } : { problem: problemOf(result.issues[0]) };
}
