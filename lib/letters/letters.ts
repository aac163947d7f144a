// Turns text into tiles and scoring keys by one language's rules. grapheme-splitter, not Intl.Segmenter,
// makes the clusters, so that every device agrees; the language's join rules repair its old tables.
import GraphemeSplitter from "grapheme-splitter";
import { withInputMethod } from "@/lib/letters/input-methods";
import type { LetterRules } from "./rules";
import { createRomanization, type Converted } from "./romanization";
import { SCRIPTS } from "./scripts";
import type { Letters, Word } from "./types";

export type { Letters, Word };

const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
/** Persian spells with the non-joiner, though no tile has it. */
const UNSPELLED = /(?!\u200c)[\p{Cf}\p{Variation_Selector}]/gu;
/** Ligatures and wide forms, which stand for plain letters. Linux sends one for the Arabic لا key. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uff9f]+/g;
const splitter = new GraphemeSplitter();

/** The entries of a space-separated list in `language.json`. */
export function entries(list: string | undefined): string[] {
  return list?.match(/\S+/g) ?? [];
}

/** Equal for two words exactly when they score the same. */
export function identity(word: Word): string {
  return word.keys.join(" ");
}

export function isIsogram({ keys }: Word): boolean {
  return new Set(keys).size === keys.length;
}

/** The tiles in which the letter stands, as bits. */
export function placesOf(letter: string, { keys, inner }: Word): number {
  return keys.reduce(
    (bits, key, place) => (key === letter || inner?.[place]?.includes(letter) ? bits | (1 << place) : bits),
    0,
  );
}

/** Every letter that stands in one tile. */
export function lettersAt({ keys, inner }: Word, place: number): string[] {
  return [...keys.slice(place, place + 1), ...(inner?.[place] ?? [])];
}

export function createLetters(locale: string, rules: LetterRules): Letters {
  const alphabet = entries(rules.alphabet);
  const finals = new Map(Object.entries(rules.finals ?? {}));
  const medials = new Map([...finals].map(([medial, final]) => [final, medial]));
  const capitals = new Map(Object.entries(rules.capitals ?? {}));
  const marks = new Set(entries(rules.marks));
  const consonants = new Set(entries(rules.conjuncts?.consonants));
  const { virama, joining } = rules.conjuncts ?? {};
  const joiners = joining ? new Set(entries(joining)) : consonants;
  const joints =
    joining && new RegExp(`[${[...consonants].join("")}]${virama}(?=[${[...joiners].join("")}])`, "gu");
  const rewrites = new Map([
    ...entries(rules.drop).map((dropped): [string, string] => [dropped, ""]),
    ...Object.entries(rules.replace ?? {}),
  ]);
  const sequences = [...rewrites].filter(([from]) => [...from].length > 1);
  const keyOfLetter = new Map([
    ...alphabet.map((key): [string, string] => [key, key]),
    ...medials,
    ...Object.entries(rules.fold ?? {}).flatMap(([key, letters]) =>
      entries(letters).map((letter): [string, string] => [letter, key]),
    ),
  ]);

  const hasDigraphs = alphabet.some((key) => [...key].length > 1);
  const romanize = rules.romanization && createRomanization(rules.romanization);

  /** Before anything else, since an older spelling of a letter may hold an invisible joiner. */
  function respell(text: string): string {
    return sequences.reduce((done, [from, to]) => done.replaceAll(from, to), text);
  }

  /** Tiles have no joiner, as keyboards differ in sending it, but a font needs it to draw the conjunct. */
  function withJoiners(text: string): string {
    return joints ? text.replace(joints, "$&\u200d") : text;
  }

  function convert(text: string, isFinal: boolean): Converted {
    const plain = respell(text)
      .replace(INVISIBLE, "")
      .replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC"));
    const lower = plain.normalize("NFC").toLocaleLowerCase(locale);
    const native = rules.script ? SCRIPTS[rules.script](lower) : lower;
    const { done, pending } = romanize?.(native, isFinal) ?? { done: native, pending: "" };
    const rewritten =
      rewrites.size > 0
        ? Array.from(done, (character) => rewrites.get(character) ?? character).join("")
        : done;
    return { done: rewritten.normalize("NFC"), pending };
  }

  function normalize(text: string): string {
    return convert(text, true).done;
  }

  function joins(tile: string, cluster: string): boolean {
    const [first = ""] = cluster;
    if (marks.has(first) || keyOfLetter.has(tile + cluster)) return true;
    return (
      virama !== undefined && tile.endsWith(virama) && consonants.has(tile.charAt(0)) && joiners.has(first)
    );
  }

  function split(text: string): string[] {
    const tiles: string[] = [];
    for (const cluster of splitter.splitGraphemes(text)) {
      const last = tiles.at(-1);
      if (last !== undefined && joins(last, cluster)) tiles[tiles.length - 1] = last + cluster;
      else tiles.push(cluster);
    }
    return tiles;
  }

  function keyOf(tile: string): string {
    const [base = ""] = tile;
    return keyOfLetter.get(tile) ?? (marks.size > 0 ? keyOfLetter.get(base) : undefined) ?? tile;
  }

  const letters: Letters = {
    alphabet,
    hasClusters: marks.size > 0,
    normalize,
    convert: (text) => convert(text, false),
    read(text) {
      // Most words are plain letters already, and the long way takes ten times as long.
      const characters = [...text];
      if (!hasDigraphs && characters.every((one) => keyOfLetter.has(one)) && respell(text) === text)
        return { spelling: text, tiles: characters, keys: characters.map(keyOf) };
      const tiles = split(normalize(text));
      const inner = tiles.map((tile) => [...tile].slice(1).filter((one) => joiners.has(one)));
      return {
        spelling: withJoiners(respell(text).replace(UNSPELLED, "").normalize("NFC")),
        tiles,
        keys: tiles.map(keyOf),
        ...(inner.some((letters) => letters.length > 0) && { inner }),
      };
    },
    isTile(tile) {
      const [base = "", ...riders] = tile;
      return (
        keyOfLetter.has(tile) ||
        (keyOfLetter.has(base) && riders.every((rider) => marks.has(rider) || joiners.has(rider)))
      );
    },
    capital(tile) {
      const upper = tile.toLocaleUpperCase(locale).normalize("NFC");
      return capitals.get(tile) ?? ([...upper].length > [...tile].length ? tile : withJoiners(upper));
    },
    shape: (tile, isLast) => (isLast ? finals : medials).get(tile) ?? withJoiners(tile),
  };
  return withInputMethod(letters, rules);
}
