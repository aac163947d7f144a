// `wordherd language edit-strings`: adds, changes, renames and removes strings in every language at once.
import { listLocales, readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { localesFolder } from "@/catalog/root";
import { readOwnStrings, REFERENCE_LOCALE } from "@/catalog/strings";
import { nestStrings, requiredKeys, stemOf } from "@/lib/language/strings";
import { exampleProblems } from "../check/strings";
import { requireCheckout } from "../files/checkout";
import { replaceFiles } from "../files/replace-files";
import { applyEdit, type Catalog } from "./apply-edit";
import { readEditFile } from "./edit-file";

function applyFile(catalog: Catalog, file: string): Catalog {
  const edit = readEditFile(file);
  const result = applyEdit(catalog, edit);
  const problems = [
    ...("problems" in result ? result.problems : []),
    ...[...edit.texts].flatMap(([code, given]) =>
      exampleProblems(readLanguage(code), given).map(({ key, problem }) => `${code}, ${key}: ${problem}`),
    ),
  ];
  if ("catalog" in result && problems.length === 0) return result.catalog;
  throw new InputError([`${file}: nothing was changed. Mend these:`, ...problems].join("\n  "));
}

/** A line for each set of strings that some languages still lack. */
function stillMissing(catalog: Catalog): string[] {
  const keys = [...(catalog.get(REFERENCE_LOCALE)?.keys() ?? [])];
  const codesByLack = new Map<string, string[]>();
  for (const [code, strings] of catalog) {
    const missing = requiredKeys(keys, code).filter((key) => !strings.get(key));
    if (missing.length === 0 || readLanguage(code).settings.provisional) continue;
    const lack = [...new Set(missing.map(stemOf))].join(", ");
    codesByLack.set(lack, [...(codesByLack.get(lack) ?? []), code]);
  }
  return [...codesByLack].map(([lack, codes]) => `Still to translate into ${codes.join(", ")}: ${lack}`);
}

/** The files count in their order, and nothing is written unless all of them are right. */
export function editStrings(files: string[]): void {
  requireCheckout("language edit-strings");
  const before: Catalog = new Map(listLocales().map((code) => [code, readOwnStrings(code)]));
  const after = files.reduce(applyFile, before);
  const jsonOf = (catalog: Catalog, code: string): string =>
    JSON.stringify(nestStrings(catalog.get(code) ?? []), null, 2);
  const changed = [...after.keys()].filter((code) => jsonOf(after, code) !== jsonOf(before, code));
  replaceFiles(
    localesFolder(),
    Object.fromEntries(changed.map((code) => [`${code}/ui.json`, [jsonOf(after, code)]])),
  );
  console.log(changed.length > 0 ? `Changed: ${changed.join(", ")}` : "Every string was already so.");
  for (const line of stillMissing(after)) console.log(line);
}
