// Reads the file that `wordherd language edit-strings` takes: see docs/development.md.
import { listLocales } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { jsonIn, textIn } from "@/catalog/user-file";
import { isObject } from "@/lib/history/order";
import { flattenStrings } from "@/lib/language/strings";
import { readBytes } from "../files/read-bytes";

/** `texts` has each language's new texts, by dotted key. */
export type Edit = { remove: string[]; rename: Map<string, string>; texts: Map<string, Map<string, string>> };

const EXAMPLE = '{ "de": { "site.menu": "Menü" } }';

/** `JSON.parse` would silently keep only the last of two values with one name. */
function repeatedName(json: string): string | undefined {
  const objects: Set<string>[] = [];
  for (const [token, quoted, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")\s*(:)?|[{}]/g)) {
    if (token === "{") objects.push(new Set());
    else if (token === "}") objects.pop();
    else if (quoted && colon) {
      if (objects.at(-1)?.has(quoted)) return quoted;
      objects.at(-1)?.add(quoted);
    }
  }
  return undefined;
}

export function readEditFile(file: string): Edit {
  const error = (problem: string): InputError => new InputError(`${file}: ${problem}. Nothing was changed.`);
  const text = textIn(readBytes(file), error);
  const json = jsonIn(text, error);
  if (!isObject(json) || Object.keys(json).length === 0)
    throw error(`it must hold texts by language, as in ${EXAMPLE}`);
  const repeated = repeatedName(text);
  if (repeated) throw error(`${repeated} is given twice`);

  const { remove = [], rename = {}, ...languages } = json;
  if (!Array.isArray(remove) || !remove.every((key) => typeof key === "string"))
    throw error('"remove" must be a list of keys');
  function textsIn(name: string, group: unknown): Map<string, string> {
    const parsed = flattenStrings(group);
    if ("problem" in parsed) throw error(`"${name}": ${parsed.problem.replace("the whole file: ", "")}`);
    return parsed.strings;
  }
  const known = listLocales();
  const texts = Object.entries(languages).map(([code, group]) => {
    if (!known.includes(code)) throw error(`"${code}" is not a language's folder. Write as in ${EXAMPLE}`);
    return [code, textsIn(code, group)] as const;
  });
  return { remove, rename: textsIn("rename", rename), texts: new Map(texts) };
}
