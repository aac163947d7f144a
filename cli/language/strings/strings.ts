// `wordherd language strings`: the interface to a spreadsheet, and back.
import { existsSync, writeFileSync } from "node:fs";
import { readLanguage, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { readOwnStrings } from "@/catalog/strings";
import { nestStrings } from "@/lib/language/strings";
import { exampleProblems } from "../check/strings";
import { requireCheckout } from "../files/checkout";
import { replaceFiles } from "../files/replace-files";
import { review } from "./review";
import { stringRows } from "./rows";
import { makeSpreadsheet, readSpreadsheet } from "./spreadsheet";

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

async function read(language: Language, file: string, encoding?: string): Promise<void> {
  requireCheckout("language strings --read");
  const { code, folder } = language;
  const filled = await readSpreadsheet(file, code, encoding);
  if (filled.length === 0) throw new InputError(`${file}: there is no row below the header.`);
  const rows = stringRows(code);
  const { changes, faults } = review(filled, rows);
  const wrongExamples = exampleProblems(language, changes).map(({ key, problem }) => ({
    row: filled.find((one) => one.key === key)?.row ?? 0,
    key,
    fault: problem,
  }));
  const lines = [...faults, ...wrongExamples]
    .sort((a, b) => a.row - b.row)
    .map(({ row, key, fault }) => `  row ${row}, ${key || "without a key"}: ${fault}`);
  if (lines.length > 0)
    throw new InputError([`${file}: nothing was changed. Mend these rows:`, ...lines].join("\n"));

  if (changes.size > 0) {
    const strings = readOwnStrings(code);
    // In the order of the English, however the sheet was sorted.
    for (const { key } of rows) if (changes.has(key)) strings.set(key, changes.get(key) ?? "");
    replaceFiles(folder, { "ui.json": [JSON.stringify(nestStrings(strings), null, 2)] });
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
