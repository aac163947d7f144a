// `wordherd language add`: from a word list to a playable folder.
import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { InputError } from "@/catalog/input-error";
import { localesFolder } from "@/catalog/root";
import { LocaleSchema } from "@/lib/history/format";
import { canonicalCode } from "@/lib/language/formats";
import type { Settings } from "@/lib/language/settings";
import { createLetters, identity, type Letters } from "@/lib/letters/letters";
import { allFairTries } from "@/lib/solver/simulate";
import { longestSpelling } from "../build/longest-spelling";
import { doublesDigraph } from "../check/words";
import { requireCheckout } from "../files/checkout";
import { gatherBlocked, languagesOf, type BlockedOptions } from "./blocked";
import { folderFiles } from "./folder-files";
import { parseAlphabet, partsOfDigraphs } from "./given-alphabet";
import { askedLength, LONGEST, soughtLengths } from "./lengths";
import { lowerCase, openSource, type FileOptions, type List, type WordSource } from "./word-source";
import { writeFolder } from "./write-folder";
import { inferWritingSystem } from "./writing-system";

type GoalsOptions = { [Name in keyof FileOptions as `goals${Capitalize<Name>}`]: string };

export type Options = FileOptions &
  GoalsOptions &
  BlockedOptions & {
    words: string;
    goals?: string;
    alphabet?: string;
    name?: string;
    length?: string;
    force?: boolean;
  };

/** With fewer words than this there is no dictionary behind the goals, and any guess is accepted. */
const DICTIONARY = 1000;
const MOST_GOALS = 200_000;

function checkCode(code: string): void {
  const isTag = v.is(LocaleSchema, code) && code !== "healthz" && /^([a-z]{2,3}|[a-z]{5,8})(-|$)/.test(code);
  if (isTag && canonicalCode(code)) return;
  throw new InputError(
    `"${code}" is not a language code. Use one such as mi, pt-PT, or en-class for a class's own list.`,
  );
}

function playable({ words, dropped }: List, letters: Letters, lengths: readonly number[]): string[] {
  const kept = new Set<string>();
  const parts = partsOfDigraphs(letters.alphabet);
  for (const word of words) {
    const { tiles } = letters.read(word);
    const stray = tiles.find((tile) => !letters.isTile(tile) || parts.has(tile));
    if (!lengths.includes(tiles.length)) dropped.drop(`not of ${lengths.join(", ")} letters`, word);
    else if (stray) dropped.drop(`with the stray letter ${stray} (name it in --alphabet to keep it)`, word);
    else if (kept.has(word)) dropped.drop("a repeat", word);
    else kept.add(word);
  }
  return [...kept].sort();
}

function nameOf(code: string, inLanguage: string): string {
  const name = new Intl.DisplayNames([inLanguage, "en"], { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(inLanguage) + name.slice(1);
}

/** The column, header and encoding of one file say nothing about the other's. */
async function openSources(
  code: string,
  options: Options,
  keys: string[],
): Promise<[WordSource, WordSource?]> {
  const words = await openSource(options.words, options, { code, keys, prefix: "--" });
  if (options.goals === undefined) return [words];
  const ofGoals = {
    column: options.goalsColumn,
    meanings: options.goalsMeanings,
    meaningsLanguage: options.meaningsLanguage,
    skip: options.goalsSkip,
    sheet: options.goalsSheet,
    encoding: options.goalsEncoding,
  };
  return [words, await openSource(options.goals, ofGoals, { code, keys, prefix: "--goals-" })];
}

/** The candidates that pass `language check`, and are neither blocked nor inflected forms. */
function chooseGoals(
  candidates: string[],
  { headwords, dropped }: List,
  letters: Letters,
  blocked: string[],
): string[] {
  const keysOf = (word: string): string => identity(letters.read(word));
  const [blockedKeys, seen] = [new Set(blocked.map(keysOf)), new Set<string>()];
  // In some dictionaries no stem is a word by itself.
  const hasHeadwords = candidates.some((word) => headwords?.has(word));
  const tests: [string, (word: string) => boolean][] = [
    ["not a headword", (word) => !hasHeadwords || headwords?.has(word) === true],
    ["on a block list", (word) => blockedKeys.size === 0 || !blockedKeys.has(keysOf(word))],
    ["with a doubled digraph", (word) => !doublesDigraph(letters.read(word))],
    ["the same tiles as another goal", (word) => seen.size < seen.add(keysOf(word)).size],
  ];
  return tests.reduce(
    (rest, [reason, passes]) => dropped.keep(rest, `${reason}, so only a guess`, passes),
    candidates,
  );
}

/** The goals' meanings by file. Where two lists have one, the later wins. */
function meaningsOf(goals: readonly string[], lists: readonly List[]): List["meanings"] {
  const files: List["meanings"] = new Map();
  for (const [file, meanings] of lists.flatMap((list) => [...list.meanings]))
    for (const goal of goals) {
      const meaning = meanings.get(goal);
      if (meaning) files.set(file, (files.get(file) ?? new Map<string, string>()).set(goal, meaning));
    }
  return files;
}

export async function addLanguage(code: string, options: Options): Promise<void> {
  requireCheckout("language add");
  checkCode(code);
  const folder = path.join(localesFolder(), code);
  if (existsSync(folder) && !options.force)
    throw new InputError(`locales/${code} exists. Add --force to replace it.`);
  const asked = askedLength(options.length);
  const keys = parseAlphabet(options.alphabet, code);
  const [wordSource, goalSource] = await openSources(code, options, keys);

  // The lengths are chosen before a dictionary is expanded, by the letters of its stems.
  const lowerStems = (goalSource ?? wordSource).stems.map((stem) => lowerCase(stem, code));
  const isShort = wordSource.stems.length < DICTIONARY;
  const sample = goalSource
    ? wordSource.stems.map((stem) => lowerCase(stem, code)).concat(lowerStems)
    : lowerStems;
  if (sample.length === 0) throw new InputError(`${options.words}: there is no word in it.`);
  // The affixes of a small dictionary may have letters that its stems lack.
  const expanded =
    isShort && wordSource.isHunspell && !goalSource && !asked ? wordSource.list(LONGEST) : undefined;
  const system = inferWritingSystem(code, expanded?.words ?? sample, isShort, keys);
  const letters = createLetters(code, system.letters);
  const isDictionary = !isShort && !goalSource;
  const tileCounts = (expanded?.words ?? lowerStems).map((word) => letters.read(word).tiles.length);
  const { length, sought } = soughtLengths(tileCounts, asked, isDictionary && wordSource.isHunspell);
  const listOf = (each: WordSource): List =>
    each.list(each.isHunspell ? longestSpelling(each.stems, letters, Math.max(...sought)) : LONGEST);

  const wordList = expanded ?? listOf(wordSource);
  const goalList = goalSource && listOf(goalSource);
  const source = goalList ?? wordList;
  const candidates = playable(source, letters, sought);
  if (candidates.length > MOST_GOALS && !source.headwords)
    throw new InputError(
      `${options.goals ?? options.words}: over 200,000 words would be goals. Give fewer with --goals.`,
    );
  // Published block lists apply only to goals that nobody picked, since they hold words such as "butt" and
  // "snatch".
  const areProposed = !goalSource && (isDictionary || wordSource.isHunspell);
  const blocked = await gatherBlocked(
    { code, folder, letters, lengths: sought },
    options,
    areProposed ? languagesOf(code, options.words) : [],
  );
  const goals = chooseGoals(candidates, source, letters, blocked.words);
  const lengths = [...new Set(goals.map((goal) => letters.read(goal).tiles.length))].sort((a, b) => a - b);
  if (!lengths.includes(length))
    throw new InputError(`${options.goals ?? options.words}: there is no word of ${length} letters in it.`);
  const listed = goalList ? playable(wordList, letters, lengths) : candidates;
  const guesses = goalList ? [...new Set([...listed, ...candidates])].sort() : listed;

  const daily = goals.map(letters.read).filter((word) => word.tiles.length === length);
  const otherLengths = lengths.filter((other) => other !== length);
  const settings: Settings = {
    $schema: "../language.schema.json",
    name: options.name || nameOf(code, code),
    englishName: nameOf(code, "en"),
    ...system,
    length,
    ...(otherLengths.length > 0 && { otherLengths }),
    tries: allFairTries(daily),
    anyGuess: guesses.length < DICTIONARY,
    provisional: true,
  };
  const meanings = meaningsOf(goals, [wordList, source]);
  writeFolder(folder, folderFiles({ code, folder, settings, goals, daily, guesses, meanings, blocked }));

  console.error(wordList.dropped.report(goalList ? listed.length : goals.length));
  if (goalList) console.error(goalList.dropped.report(goals.length));
  for (const [file, { size }] of meanings) console.error(`Meanings of ${size} goals are in ${file}.`);
  if (keys.length > 0) console.error(`The alphabet is: ${system.letters.alphabet}`);
  if (areProposed)
    console.error(
      `Every ${source.headwords ? "headword" : "word"} that is on no block list is a goal. Read goals.txt or give --goals, so that the answers are common and inoffensive.`,
    );
  console.log(
    `locales/${code}: ${goals.length} goals and ${guesses.length} guesses; the daily word has ${length} letters. Run "npm start" to play.`,
  );
}
