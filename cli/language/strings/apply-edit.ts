// Applies one file of edits to every language's strings, in memory.
import { REFERENCE_LOCALE } from "@/catalog/strings";
import { requiredKeys, stemOf } from "@/lib/language/strings";
import { placeholdersOf } from "../check/strings";
import type { Edit } from "./edit-file";
import { placeholderProblem } from "./review";
import { stringRows } from "./rows";

/** Each language's strings, by dotted key. */
export type Catalog = Map<string, Map<string, string>>;

const KEY = /^[a-z][\w-]*(\.[a-z][\w-]*)+$/i;

const stemsOf = (strings: Map<string, string>): Set<string> => new Set([...strings.keys()].map(stemOf));

function newKeyProblem(key: string, existing: Iterable<string>): string | undefined {
  if (!KEY.test(key)) return "write a key as group.name, in ASCII";
  const clash = [...existing].find((other) => other.startsWith(`${key}.`) || key.startsWith(`${other}.`));
  return clash && `a name cannot be both a string and a group, as with ${clash}`;
}

function moveProblems({ remove, rename }: Edit, english: Map<string, string>): string[] {
  const stems = stemsOf(english);
  const unknown = (key: string): string =>
    stems.has(stemOf(key)) ? `name all of its forms at once, as ${stemOf(key)}` : "no such key";
  const problems = remove.filter((key) => !stems.has(key)).map((key) => `remove, ${key}: ${unknown(key)}`);
  const taken = new Set([...stems].filter((key) => !remove.includes(key) && !rename.has(key)));
  function renameProblem(from: string, to: string): string | undefined {
    if (!stems.has(from)) return unknown(from);
    if (remove.includes(from)) return "it is also removed";
    if (taken.has(to)) return `${to} is taken`;
    return to === stemOf(to) ? newKeyProblem(to, taken) : `${to} ends in a plural suffix`;
  }
  for (const [from, to] of rename) {
    const problem = renameProblem(from, to);
    if (problem) problems.push(`rename, ${from}: ${problem}`);
    taken.add(to);
  }
  return problems;
}

/** A renamed string keeps its plural forms, and its place if it stays in its group. */
function moved(strings: Map<string, string>, { remove, rename }: Edit): Map<string, string> {
  const kept = [...strings].filter(([key]) => !remove.includes(stemOf(key)));
  return new Map(
    kept.map(([key, text]) => {
      const stem = stemOf(key);
      return [(rename.get(stem) ?? stem) + key.slice(stem.length), text];
    }),
  );
}

function englishKeyProblem(key: string, english: Map<string, string>): string | undefined {
  const stem = stemOf(key);
  if (english.has(stem) && [...english.keys()].some((other) => other !== stem && stemOf(other) === stem))
    return `${stem} cannot be both a plain string and a plural; to change its kind, also list it under "remove"`;
  if (!requiredKeys([key], REFERENCE_LOCALE).includes(key)) return "the language has no such plural form";
  return newKeyProblem(key, english.keys());
}

/** What is wrong with the texts that were given for one language, now that they are in the catalog. */
function textProblems(code: string, given: Map<string, string>, catalog: Catalog): string[] {
  const [english = new Map<string, string>(), own] = [catalog.get(REFERENCE_LOCALE), catalog.get(code)];
  const rows = new Map(stringRows(code, english, own).map((row) => [row.key, row]));
  const [englishStems, givenStems] = [stemsOf(english), stemsOf(given)];
  function problemOf(key: string, text: string): string | undefined {
    if (!text.trim()) return "the text is empty";
    if (/[^\P{Cc}\n]/u.test(text)) return "the text has a tab or another control character";
    const keyProblem = code === REFERENCE_LOCALE && englishKeyProblem(key, english);
    if (keyProblem) return keyProblem;
    const [row, stem] = [rows.get(key), stemOf(key)];
    if (!englishStems.has(stem)) return "no such key in English";
    const forms = requiredKeys([english.has(stem) ? stem : `${stem}_other`], code);
    if (!row || !forms.includes(key)) return `the language needs ${forms.join(", ")}`;
    // English's other forms must agree with its general one.
    return placeholderProblem(text, { ...row, english: english.get(`${stem}_other`) ?? row.english });
  }
  const wrong = [...given].flatMap(([key, text]) => {
    const problem = problemOf(key, text);
    return problem ? `${code}, ${key}: ${problem}` : [];
  });
  const missing = [...rows.values()].filter(
    ({ key, text, counts }) => counts && !text && !given.has(key) && givenStems.has(stemOf(key)),
  );
  return [...wrong, ...missing.map(({ key }) => `${code}, ${key}: this plural form is missing`)];
}

/** Translations that were left as they are, while their English got other placeholders. */
function outdatedProblems({ texts }: Edit, catalog: Catalog): string[] {
  const english = catalog.get(REFERENCE_LOCALE);
  return [...stemsOf(texts.get(REFERENCE_LOCALE) ?? new Map())].flatMap((stem) => {
    const plain = english?.get(stem);
    // A plural form may spell its number out.
    const namesIn = (text: string): string => placeholdersOf(text, plain !== undefined);
    const wanted = namesIn(plain ?? english?.get(`${stem}_other`) ?? "");
    const isOutdated = (code: string, key: string, text: string): boolean =>
      stemOf(key) === stem && text !== "" && !texts.get(code)?.has(key) && namesIn(text) !== wanted;
    const codes = [...catalog].flatMap(([code, strings]) =>
      [...strings].some(([key, text]) => isOutdated(code, key, text)) ? code : [],
    );
    return codes.length === 0
      ? []
      : `${stem}: the placeholders no longer match in ${codes.join(", ")}; give those texts too, or also list the key under "remove" to drop them`;
  });
}

/** Removes, then renames, then sets texts. */
export function applyEdit(before: Catalog, edit: Edit): { catalog: Catalog } | { problems: string[] } {
  const wrongMoves = moveProblems(edit, before.get(REFERENCE_LOCALE) ?? new Map());
  if (wrongMoves.length > 0) return { problems: wrongMoves };
  const catalog: Catalog = new Map();
  for (const [code, strings] of before) {
    const edited = moved(strings, edit);
    for (const [key, text] of edit.texts.get(code) ?? []) edited.set(key, text.trim().normalize("NFC"));
    catalog.set(code, edited);
  }
  const problems = [
    ...[...edit.texts].flatMap(([code, given]) => textProblems(code, given, catalog)),
    ...outdatedProblems(edit, catalog),
  ];
  return problems.length > 0 ? { problems } : { catalog };
}
