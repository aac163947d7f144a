// The letters and keyboards of `language.json`.
import * as v from "valibot";
import { described, Text } from "../text/schema";

const Table = v.record(Text, Text);

export const LetterRulesSchema = v.strictObject({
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
  series: v.optional(
    described(
      "The forms of each letter in `fold`, which a row of keys offers once it is typed.",
      v.array(Text),
    ),
  ),
  replace: v.optional(described('Characters or sequences rewritten on input: { "œ": "oe" }.', Table)),
  drop: v.optional(described("Characters removed on input, such as vowel points.", Text)),
  marks: v.optional(described("Marks that ride on a base letter and do not score.", Text)),
  conjuncts: v.optional(
    described(
      "A consonant after the virama joins the tile before it.",
      v.strictObject({
        virama: Text,
        consonants: Text,
        joining: v.optional(
          described("Only these join, and a zero-width joiner is written before them.", Text),
        ),
      }),
    ),
  ),
  finals: v.optional(described('The form that a letter takes at the end of a word: { "מ": "ם" }.', Table)),
  capitals: v.optional(described('Capitals that differ from the usual ones: { "ß": "ẞ" }.', Table)),
  syllables: v.optional(
    described(
      "Words are written in characters and score by their reading, as an initial and a final for each.",
      v.strictObject({
        finals: described('The finals of each initial, and of ∅ for none: { "b": "a ai" }.', Table),
        tones: described("The combining marks of a reading, which do not score.", Text),
        respell: v.optional(described('Other ways to type a syllable: { "jü": "ju" }.', Table)),
      }),
    ),
  ),
  telex: v.optional(
    described(
      "Physical keys that mark the letters before them.",
      v.strictObject({
        keys: described(
          'For each key, patterns and their replacements, of which the first to match holds: { "d": { "^d": "đ" } }.',
          v.record(Text, Table),
        ),
        mend: v.optional(described("Patterns that are replaced after any key.", Table)),
        tones: described(
          "The combining mark of each tone key; an empty one clears it.",
          v.record(Text, v.string()),
        ),
        toneOn: described(
          "Patterns, of which the first to match finds the letter for the tone.",
          v.array(Text),
        ),
      }),
    ),
  ),
});

export const KeyboardSchema = v.strictObject({
  name: Text,
  rows: described(
    "The on-screen keys, each row from left to right. Enter and Backspace are added to the last row.",
    v.pipe(v.array(Text), v.nonEmpty("must have a row")),
  ),
  secondRows: v.optional(
    described("A second layer of keys, behind a Shift key, with as many rows as the first.", v.array(Text)),
  ),
  wideLetters: v.optional(
    described("Keys whose letters would touch their neighbours, and so are drawn smaller.", Text),
  ),
  byPosition: v.optional(
    described(
      'What the keys of a Latin keyboard type, by their US label (a capital with Shift): { "t": "א" }.',
      Table,
    ),
  ),
});

export type LetterRules = v.InferOutput<typeof LetterRulesSchema>;
export type Keyboard = v.InferOutput<typeof KeyboardSchema>;
