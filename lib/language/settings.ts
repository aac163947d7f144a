// The shape of `language.json`. Lists are space-separated strings, which are easier to edit by hand than arrays.
import * as v from "valibot";
import { SourcesSchema } from "./sources";

function described<Schema extends v.GenericSchema>(
  description: string,
  schema: Schema,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description(description));
}

const Text = v.pipe(v.string(), v.nonEmpty("must not be empty"));
const Table = v.record(Text, Text);
const Length = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(12));
const Tries = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(30));

const LetterRulesSchema = v.strictObject({
  alphabet: described(
    "Every scoring key, in lower case. A key of several letters, such as sz, is one tile.",
    Text,
  ),
  script: v.optional(
    described(
      "hangul takes syllables apart into jamo; kana reads katakana as hiragana.",
      v.picklist(["hangul", "kana"]),
    ),
  ),
  romanization: v.optional(
    described('Latin sequences that type the script: { "ka": "か", "kk": "っk" }.', Table),
  ),
  fold: v.optional(described('Letters that score as a key but keep their spelling: { "a": "á à" }.', Table)),
  replace: v.optional(described('Characters rewritten on input: { "œ": "oe" }.', Table)),
  drop: v.optional(described("Characters removed on input, such as vowel points.", Text)),
  marks: v.optional(described("Marks that ride on a base letter and do not score.", Text)),
  conjuncts: v.optional(
    described(
      "A consonant after the virama joins the tile before it.",
      v.strictObject({ virama: Text, consonants: Text }),
    ),
  ),
  finals: v.optional(described('The form that a letter takes at the end of a word: { "מ": "ם" }.', Table)),
  capitals: v.optional(described('Capitals that differ from the usual ones: { "ß": "ẞ" }.', Table)),
});

const KeyboardSchema = v.strictObject({
  name: Text,
  rows: described(
    "The on-screen keys, each row from left to right. Enter and Backspace are added to the last row.",
    v.pipe(v.array(Text), v.nonEmpty("must have a row")),
  ),
  secondRows: v.optional(
    described("A second layer of keys, behind a Shift key, with as many rows as the first.", v.array(Text)),
  ),
  byPosition: v.optional(
    described(
      'What the keys of a Latin keyboard type, by their US label (a capital with Shift): { "t": "א" }.',
      Table,
    ),
  ),
});

export const SettingsSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: described("The language's own name for itself.", Text),
  englishName: Text,
  aliases: v.optional(
    described('Other codes that browsers use for the language, such as "iw" for Hebrew.', Text),
  ),
  direction: v.picklist(["ltr", "rtl"]),
  letters: LetterRulesSchema,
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
    described("Where definitions come from, beside definitions.tsv.", v.picklist(["wordnet"])),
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
export type LetterRules = Settings["letters"];
export type Keyboard = Settings["keyboards"][number];

export function parseSettings(json: unknown): { settings: Settings } | { problem: string } {
  const result = v.safeParse(SettingsSchema, json);
  if (result.success) return { settings: result.output };
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "the whole file";
  if (issue.expected === "never") return { problem: `${field}: no such field` };
  return { problem: `${field}: ${issue.input === undefined ? "is missing" : issue.message}` };
}
