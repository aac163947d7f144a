// `wordherd language build`: regenerates a folder's guesses and goal candidates, and extends its block list.
import { fileError, readLanguage, readOptionalWords, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import type { Sources } from "@/lib/language/sources";
import { entries, identity } from "@/lib/letters/letters";
import { requireCheckout } from "../files/checkout";
import { replaceFiles } from "../files/replace-files";
import { readBlockList } from "./block-lists";
import { gapsIn } from "./gaps";
import { readDictionary } from "./dictionary";
import { borneOut, type Evidence } from "./evidence";
import { withForms } from "./form-rules";
import { frequenciesOf, type Frequencies } from "./frequencies";
import { playableIn } from "./playable";
import { select, type Selection, type WordFilter } from "./select";
import { readTesseract } from "./tesseract";
import { readWordList } from "./word-list";
import { wordfreq, type ZipfLookup } from "./wordfreq";

/** Enough running words to hold the most frequent thousand of one length. */
const FREQUENT = 60_000;

function report({ code }: Language, message: string): void {
  process.stderr.write(`${code}: ${message}\n`);
}

/** By code unit, capitals aside. A locale's collation changes between versions of Node. */
function sorted(words: Iterable<string>): string[] {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...new Set(words)].sort((a, b) => compare(a.toLowerCase(), b.toLowerCase()) || compare(a, b));
}

function readExtra(language: Language): string[] {
  const extra = readOptionalWords(language.folder, "extra.txt");
  const isPlayable = playableIn(language);
  const misfit = extra.find((word) => !isPlayable(word));
  if (misfit === undefined) return extra;
  throw fileError(language.folder, "extra.txt", `"${misfit}" has the wrong length, or cannot be typed`);
}

function gatherWords(
  language: Language,
  sources: Sources,
  frequencies: Frequencies | undefined,
  seen: ReadonlySet<string>,
): Selection {
  const extra = readExtra(language);
  const all: Selection = { words: new Set(extra), headwords: new Set(extra) };
  // `select` removes every joiner, but some scripts spell with one.
  const spell = (word: string): string => language.letters.read(word).spelling;
  const filter: WordFilter = {
    isPlayable: playableIn(language),
    commonNouns: new Set(sources.commonNouns ? readWordList(sources.commonNouns) : []),
    excluded: new Set(readOptionalWords(language.folder, "excluded.txt")),
    reject: sources.reject ? new RegExp(sources.reject, "u") : undefined,
  };
  const evidence: Evidence = {
    rate: frequencies?.rate,
    seen,
    foreign: (sources.foreign ?? []).map(wordfreq),
    names: new Set(),
  };
  for (const source of sources.dictionaries) {
    const name =
      "name" in source
        ? `${source.format}'s ${source.name}`
        : "path" in source
          ? source.path
          : "the frequency list";
    const onlyAttested = source.format === "hunspell" && source.forms === "attested";
    const needsEvidence = onlyAttested || source.format === "voikko";
    const needsFrequencies = source.format === "frequent" || "leastZipf" in source;
    if (!frequencies && (needsFrequencies || (needsEvidence && !sources.seen)))
      throw fileError(
        language.folder,
        "language.json",
        `sources.wordfreq: ${name} needs it, or sources.counts`,
      );
    report(language, `reading ${name}`);
    const listed = withForms(readDictionary(source, language, frequencies, seen), sources.forms ?? []);
    const { words, headwords } = select(borneOut(listed, filter.isPlayable, evidence), filter);
    const zipf = onlyAttested ? frequencies?.rate([...words]) : undefined;
    const kept = [...words].filter(
      (word) => !onlyAttested || headwords.has(word) || seen.has(word) || zipf?.get(word),
    );
    if (kept.length === 0) throw new InputError(`${name} has no word that fits the language's letters.`);
    report(language, `  ${kept.length} words, ${headwords.size} of them headwords`);
    for (const word of kept) all.words.add(spell(word));
    for (const word of headwords) all.headwords.add(spell(word));
  }
  return all;
}

async function gatherBlocked(language: Language, sources: Sources): Promise<string[]> {
  const { normalize } = language.letters;
  const harmless = new Set(entries(sources.harmless).map(normalize));
  const listed = (await Promise.all((sources.blockLists ?? []).map(readBlockList))).flat().map(normalize);
  const added = listed.filter(playableIn(language)).filter((word) => !harmless.has(word));
  return sorted([...readOptionalWords(language.folder, "blocked.txt"), ...added]);
}

function rankCandidates(words: string[], rate: ZipfLookup | undefined, seen: ReadonlySet<string>): string[] {
  const zipf = rate?.(words);
  if (!zipf) return words.toSorted((a, b) => Number(seen.has(b)) - Number(seen.has(a)));
  const valueOf = (word: string): number => zipf.get(word) ?? 0;
  return words
    .toSorted((a, b) => valueOf(b) - valueOf(a))
    .map((word) => `${word}\t${valueOf(word).toFixed(2)}`);
}

export async function buildLanguage(code: string): Promise<void> {
  requireCheckout("language build");
  const language = readLanguage(code);
  const { folder, settings, letters } = language;
  const { sources } = settings;
  if (!sources)
    throw fileError(folder, "language.json", "sources: is missing, so there is nothing to build from");
  if (sources.wordfreq && sources.counts)
    throw fileError(folder, "language.json", "sources.counts: give it or sources.wordfreq, not both");
  const frequencies = frequenciesOf(sources);

  const seen = new Set(sources.seen ? readTesseract(sources.seen) : []);

  const blocked = await gatherBlocked(language, sources);
  const { words, headwords } = gatherWords(language, sources, frequencies, seen);
  const keysOf = (word: string): string => identity(letters.read(word));
  const blockedKeys = new Set(blocked.map(keysOf));
  const allowed = sorted(headwords).filter((word) => !blockedKeys.has(keysOf(word)));
  report(language, "ranking the candidates");
  const candidates = rankCandidates(allowed, frequencies?.rate, seen);

  const unlisted = readOptionalWords(folder, "goals.txt").filter((goal) => !words.has(goal));
  const coverage =
    frequencies &&
    gapsIn(language, frequencies.ranked(FREQUENT), words, readOptionalWords(folder, "excluded.txt"));
  replaceFiles(folder, {
    "guesses.txt": sorted(words),
    "candidates.txt": candidates,
    "blocked.txt": blocked,
    ...(coverage && {
      "coverage.txt": [
        `${coverage.tested - coverage.missing.length}/${coverage.tested}`,
        ...coverage.missing,
      ],
    }),
  });
  report(
    language,
    `wrote ${words.size} guesses, ${candidates.length} candidates and ${blocked.length} blocked words`,
  );
  if (coverage)
    report(
      language,
      `${coverage.missing.length} of the ${coverage.tested} most frequent words are missing: see coverage.txt`,
    );
  if (unlisted.length > 0)
    report(language, `no source has these goals; add them to extra.txt: ${unlisted.join(" ")}`);
}
