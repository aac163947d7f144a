// `wordherd language strings`: the interface to a spreadsheet, and back.
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readGoals, readGuesses, readJson, readLanguage, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { isCheckout } from "@/catalog/root";
import type { Strings } from "@/lib/language/strings";
import { replaceFiles } from "../build/replace-files";
import { checkExample } from "../check/strings";
import { review, type Fault } from "./review";
import { stringRows } from "./rows";
import { makeSpreadsheet, readSpreadsheet, type FilledRow } from "./spreadsheet";

type Options = { read?: boolean; force?: boolean; encoding?: string };

function progress(code: string): string {
  const rows = stringRows(code);
  return `${rows.filter(({ text }) => text).length} of ${rows.length} strings are translated`;
}

async function write(language: Language, file: string, force = false): Promise<void> {
  if (!/\.(xlsx|csv)$/i.test(file)) throw new InputError(`${file}: the name must end in .xlsx or .csv.`);
  if (existsSync(file) && !force)
    throw new InputError(`${file} exists. Add --read to read it into ui.json, or --force to replace it.`);
  const { code } = language;
  writeFileSync(file, await makeSpreadsheet(language, stringRows(code), /csv$/i.test(file)));
  console.log(`${file}: ${progress(code)}. Fill in the column "${code}", then run this again with --read.`);
}

function exampleFaults(
  language: Language,
  filled: readonly FilledRow[],
  changes: Map<string, string>,
): Fault[] {
  const examples = filled.filter(({ key }) => key.startsWith("example.") && changes.has(key));
  if (examples.length === 0) return [];
  const guesses = readGuesses(language).map(language.letters.read);
  return examples.flatMap(({ row, key }) =>
    checkExample(
      language,
      new Map([[key, changes.get(key) ?? ""]]),
      guesses,
      readGoals(language).daily.length,
    )
      .filter(({ warning }) => !warning)
      .map(({ message }) => ({ row, key, fault: message })),
  );
}

function setString(strings: Strings, key: string, text: string): void {
  const [name = "", ...rest] = key.split(".");
  if (rest.length === 0 || key in strings) return void (strings[key] = text);
  const group = strings[name];
  const inner = typeof group === "object" ? group : {};
  strings[name] = inner;
  setString(inner, rest.join("."), text);
}

async function read(language: Language, file: string, encoding?: string): Promise<void> {
  if (!isCheckout())
    throw new InputError(
      "language strings --read writes to a checkout's locales/. Run it in a clone of Wordherd.",
    );
  const { code, folder } = language;
  const filled = await readSpreadsheet(file, code, encoding);
  if (filled.length === 0) throw new InputError(`${file}: there is no row below the header.`);
  const rows = stringRows(code);
  const { changes, faults } = review(filled, rows);
  const lines = [...faults, ...exampleFaults(language, filled, changes)]
    .sort((a, b) => a.row - b.row)
    .map(({ row, key, fault }) => `  row ${row}, ${key || "without a key"}: ${fault}`);
  if (lines.length > 0)
    throw new InputError([`${file}: nothing was changed. Mend these rows:`, ...lines].join("\n"));

  if (changes.size > 0) {
    const strings = existsSync(path.join(folder, "ui.json")) ? (readJson(folder, "ui.json") as Strings) : {};
    // In the order of the English, however the sheet was sorted.
    for (const { key } of rows) if (changes.has(key)) setString(strings, key, changes.get(key) ?? "");
    replaceFiles(folder, { "ui.json": [JSON.stringify(strings, null, 2)] });
  }
  console.log(`locales/${code}/ui.json: ${changes.size} changed; ${progress(code)}.`);
}

export async function exchangeStrings(
  code: string,
  file: string | undefined,
  options: Options,
): Promise<void> {
  const language = readLanguage(code);
  const name = file ?? `${code}-strings.xlsx`;
  await (options.read ? read(language, name, options.encoding) : write(language, name, options.force));
}
