// Lists the words of a Hunspell dictionary: each stem with up to one prefix and two suffixes. Compounds are not
// made, as they are endless. A limit on length prunes the search, since some dictionaries have billions of forms.
import type { Affix, Hunspell, Stem } from "./affixes";
import type { DictionaryEntry } from "./entry";

type Form = { word: string; suffixes: readonly Affix[] };
type Table = ReadonlyMap<string, readonly Affix[]>;

const NONE: readonly Affix[] = [];

function growth(affix: Affix): number {
  return affix.add.length - affix.strip.length;
}

/** Each flag's affixes in the order of `cost`, so that a search can stop at the first that is too long. */
function cheapestFirst(table: Table, cost: (affix: Affix) => number): Table {
  return new Map([...table].map(([flag, affixes]) => [flag, affixes.toSorted((a, b) => cost(a) - cost(b))]));
}

/** The most that one of the flags can shorten a word, as a negative number or 0. */
function leastGrowth(table: Table, flags: Iterable<string>): number {
  let least = 0;
  for (const flag of flags) {
    const first = table.get(flag)?.[0];
    if (first) least = Math.min(least, growth(first));
  }
  return least;
}

/** Every word of at most `longest` UTF-16 units, with its headword. A word may come more than once. */
export function* expand(hunspell: Hunspell, longest = Infinity): Generator<DictionaryEntry> {
  const { needsAffix, onlyInCompound, forbidden, circumfix } = hunspell.special;
  const has = (owner: Stem | Affix, flag: string | undefined): boolean =>
    flag !== undefined && owner.flags.includes(flag);
  const fits = (affix: Affix, word: string): boolean =>
    (hunspell.fullStrip || word !== affix.strip) && affix.condition.test(word);

  const prefixes = cheapestFirst(hunspell.prefixes, growth);
  const outerSuffixes = cheapestFirst(hunspell.suffixes, growth);
  const costs = new Map(
    [...outerSuffixes.values()]
      .flat()
      .map((one) => [one, growth(one) + leastGrowth(outerSuffixes, one.flags)]),
  );
  const innerCost = (suffix: Affix): number => costs.get(suffix) ?? 0;
  const innerSuffixes = cheapestFirst(hunspell.suffixes, innerCost);
  const longestUnprefixed = longest - leastGrowth(prefixes, prefixes.keys());
  const opensSuffix = (prefix: Affix): boolean => prefix.flags.some((flag) => outerSuffixes.has(flag));
  const openers = new Map([...prefixes].map(([flag, affixes]) => [flag, affixes.filter(opensSuffix)]));
  const banned = new Set(hunspell.stems.filter((stem) => has(stem, forbidden)).map((stem) => stem.word));

  function addSuffixes(form: Form, flags: readonly string[], found: Form[]): void {
    const isInner = form.suffixes.length === 0;
    for (const flag of flags) {
      for (const suffix of (isInner ? innerSuffixes : outerSuffixes).get(flag) ?? NONE) {
        if (form.word.length + (isInner ? innerCost(suffix) : growth(suffix)) > longestUnprefixed) break;
        if (!form.word.endsWith(suffix.strip) || !fits(suffix, form.word)) continue;
        const word = form.word.slice(0, form.word.length - suffix.strip.length) + suffix.add;
        const longer = { word, suffixes: [...form.suffixes, suffix] };
        if (word.length <= longestUnprefixed) found.push(longer);
        if (isInner) addSuffixes(longer, suffix.flags, found);
      }
    }
  }

  function standsAlone(stem: Stem, suffixes: readonly Affix[], prefix?: Affix): boolean {
    const affixes = prefix ? [prefix, ...suffixes] : suffixes;
    if (affixes.length === 0) return !has(stem, needsAffix);
    return (
      !affixes.some((affix) => has(affix, onlyInCompound) || has(affix, forbidden)) &&
      !affixes.every((affix) => has(affix, needsAffix)) &&
      (prefix !== undefined && has(prefix, circumfix)) === suffixes.some((suffix) => has(suffix, circumfix))
    );
  }

  function* withPrefix(stem: Stem, { word, suffixes }: Form, choices: readonly Affix[]): Generator<string> {
    if (!suffixes.every((suffix) => suffix.combines)) return;
    for (const prefix of choices) {
      if (word.length + growth(prefix) > longest) break;
      if (suffixes.length > 0 && !prefix.combines) continue;
      if (word.startsWith(prefix.strip) && fits(prefix, word) && standsAlone(stem, suffixes, prefix))
        yield prefix.add + word.slice(prefix.strip.length);
    }
  }

  function* wordsOf(stem: Stem): Generator<string> {
    const bare: Form = { word: stem.word, suffixes: NONE };
    const forms = [bare];
    addSuffixes(bare, stem.flags, forms);
    for (const form of forms) {
      if (form.word.length <= longest && standsAlone(stem, form.suffixes)) yield form.word;
      // A suffix can allow a prefix that the stem does not.
      for (const flag of [stem, ...form.suffixes].flatMap((owner) => owner.flags)) {
        const choices = prefixes.get(flag);
        if (choices) yield* withPrefix(stem, form, choices);
      }
    }
    // And a prefix can allow a suffix.
    for (const prefix of stem.flags.flatMap((flag) => openers.get(flag) ?? NONE)) {
      const allowed: Form[] = [];
      addSuffixes(bare, prefix.flags, allowed);
      for (const form of allowed) yield* withPrefix(stem, form, [prefix]);
    }
  }

  for (const stem of hunspell.stems) {
    if (has(stem, forbidden) || has(stem, onlyInCompound)) continue;
    const headword = hunspell.respell(stem.word);
    for (const word of wordsOf(stem)) if (!banned.has(word)) yield { word: hunspell.respell(word), headword };
  }
}

/** Also the headwords that are too long, of which a language's own rules can make shorter forms. */
export function* expandWithLongStems(hunspell: Hunspell, longest: number): Generator<DictionaryEntry> {
  yield* expand(hunspell, longest);
  const stems = hunspell.stems.filter(({ word }) => word.length > longest);
  yield* expand({ ...hunspell, stems, prefixes: new Map(), suffixes: new Map() });
}
