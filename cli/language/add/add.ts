// `wordherd language add`: from a word list to a playable folder.
import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { InputError } from "@/catalog/input-error";
import { isCheckout, localesFolder } from "@/catalog/root";
import { LocaleSchema } from "@/lib/history/format";
import { canonicalCode } from "@/lib/language/formats";
import type { Settings } from "@/lib/language/settings";
import { createLetters, identity, type Letters } from "@/lib/letters/letters";
import { allFairTries } from "@/lib/solver/simulate";
import { folderFiles } from "./folder-files";
import { readEntries, type FileOptions } from "./read-file";
import { isWordLike, type TableOptions } from "./table";
import { Tally } from "./tally";
import { writeFolder } from "./write-folder";
import { inferWritingSystem } from "./writing-system";

export type Options = TableOptions & {
  encoding?: string;
  goalsEncoding?: string;
  words: string;
  goals?: string;
  name?: string;
  length?: string;
  force?: boolean;
};

type List = { words: string[]; tally: Tally };

const [SHORTEST, USUAL, LONGEST] = [2, 5, 12];
/** With fewer words than this there is no dictionary behind the goals, and any guess is accepted. */
const DICTIONARY = 1000;
/** More goals than this were not picked by hand, and only those of the daily length are kept. */
const HAND_PICKED = 5000;
const MOST_GOALS = 200_000;

function checkCode(code: string): void {
  const isTag = v.is(LocaleSchema, code) && code !== "healthz" && /^([a-z]{2,3}|[a-z]{5,8})(-|$)/.test(code);
  if (isTag && canonicalCode(code)) return;
  throw new InputError(
    `"${code}" is not a language code. Use one such as mi, pt-PT, or en-class for a class's own list.`,
  );
}

function readList(code: string, file: string, options: FileOptions, mostTiles: number): List {
  const tally = new Tally(file);
  const entries = tally.keep(
    readEntries(file, options, mostTiles, tally),
    "not one word of letters only",
    isWordLike,
  );
  if (entries.length === 0) throw new InputError(`${file}: there is no word in it.`);
  const words = entries.map((entry) =>
    /^[a-z]+$/.test(entry)
      ? entry
      : entry
          .replace(/\p{Cf}/gu, "")
          .normalize("NFC")
          .toLocaleLowerCase(code)
          .normalize("NFC"),
  );
  return { words, tally };
}

/** Five where there are enough words of five, else the commonest length. */
function dailyLength(lengths: readonly number[]): number {
  const counts = Array<number>(LONGEST + 1).fill(0);
  for (const length of lengths)
    if (length >= SHORTEST && length <= LONGEST) counts[length] = (counts[length] ?? 0) + 1;
  const byNearness = [...counts.keys()].sort((a, b) => Math.abs(a - USUAL) - Math.abs(b - USUAL));
  return (counts[USUAL] ?? 0) >= 365
    ? USUAL
    : (byNearness.find((length) => counts[length] === Math.max(...counts)) ?? USUAL);
}

function playable({ words, tally }: List, letters: Letters, lengths: readonly number[]): string[] {
  const kept = new Set<string>();
  for (const word of words) {
    const { tiles } = letters.read(word);
    if (!lengths.includes(tiles.length)) tally.drop(`not of ${lengths.join(", ")} letters`, word);
    else if (!tiles.every(letters.isTile)) tally.drop("with a rare or foreign letter", word);
    else if (kept.has(word)) tally.drop("a repeat", word);
    else kept.add(word);
  }
  return [...kept].sort();
}

function nameOf(code: string, inLanguage: string): string {
  const name = new Intl.DisplayNames([inLanguage, "en"], { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(inLanguage) + name.slice(1);
}

export function addLanguage(code: string, options: Options): void {
  if (!isCheckout())
    throw new InputError("language add writes to a checkout's locales/. Run it in a clone of Wordherd.");
  checkCode(code);
  const folder = path.join(localesFolder(), code);
  if (existsSync(folder) && !options.force)
    throw new InputError(`locales/${code} exists. Add --force to replace it.`);
  const asked = options.length === undefined ? undefined : Number(options.length);
  if (asked !== undefined && !(Number.isInteger(asked) && asked >= SHORTEST && asked <= LONGEST)) {
    throw new InputError(
      `--length must be a number from ${SHORTEST} to ${LONGEST}, not "${options.length}".`,
    );
  }

  // The column, header and encoding of one file say nothing about the other's.
  const goalList =
    options.goals === undefined
      ? undefined
      : readList(
          code,
          options.goals,
          { encoding: options.goalsEncoding, encodingFlag: "--goals-encoding" },
          LONGEST,
        );
  const longestGoal = goalList?.words.reduce((most, word) => Math.max(most, word.length), 0);
  const wordList = readList(
    code,
    options.words,
    { ...options, encodingFlag: "--encoding" },
    Math.min(LONGEST, longestGoal ?? asked ?? LONGEST),
  );
  const isShort = wordList.words.length < DICTIONARY;
  const system = inferWritingSystem(
    code,
    goalList ? wordList.words.concat(goalList.words) : wordList.words,
    isShort,
  );
  const letters = createLetters(code, system.letters);

  const source = goalList ?? wordList;
  const goalLengths = source.words.map((word) => letters.read(word).tiles.length);
  const length = asked ?? dailyLength(goalLengths);
  const found =
    source.words.length > HAND_PICKED || asked
      ? []
      : goalLengths.filter((each) => each >= SHORTEST && each <= LONGEST);
  const sought = [...new Set([length, ...found])].sort((a, b) => a - b);
  const candidates = playable(source, letters, sought);
  if (candidates.length > MOST_GOALS)
    throw new InputError(
      `${options.goals ?? options.words}: over 200,000 words would be goals. Give fewer with --goals.`,
    );
  const seen = new Set<string>();
  const goals = source.tally.keep(
    candidates,
    "the same tiles as another goal",
    (word) => seen.size < seen.add(identity(letters.read(word))).size,
  );
  const lengths = [...new Set(goals.map((goal) => letters.read(goal).tiles.length))].sort((a, b) => a - b);
  if (!lengths.includes(length))
    throw new InputError(`${options.goals ?? options.words}: there is no word of ${length} letters in it.`);
  const listed = goalList ? playable(wordList, letters, lengths) : candidates;
  const guesses = goalList ? [...new Set([...listed, ...goals])].sort() : listed;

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
  writeFolder(folder, folderFiles({ code, folder, settings, goals, daily, guesses }));

  console.error(wordList.tally.report(goalList ? listed.length : goals.length));
  if (goalList) console.error(goalList.tally.report(goals.length));
  if (!goalList && !isShort)
    console.error("Every word is a goal. Give --goals, so that the answers are common and inoffensive.");
  console.log(
    `locales/${code}: ${goals.length} goals and ${guesses.length} guesses; the daily word has ${length} letters. Run "npm start" to play.`,
  );
}
