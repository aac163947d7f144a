import { parseWordFile, type WordList } from "@/lib/language/word-file";
import { pathTo } from "./paths";
import type { Site } from "./site";

const loaded = new Map<string, Promise<unknown>>();

/** Fetches and parses one of the language's data files, once. A failure is forgotten, so calling again retries. */
export function loadData<Data>(
  site: Site,
  name: string,
  parse: (text: string) => Data | undefined,
): Promise<Data> {
  const url = pathTo(site.locale, "data", site.files[name] ?? name);
  async function attempt(cache: RequestCache): Promise<Data> {
    const response = await fetch(url, { cache });
    const data = response.ok ? parse(await response.text()) : undefined;
    if (data !== undefined) return data;
    // A cache may be holding a bad copy of a file that never expires.
    if (response.ok && cache === "default") return attempt("reload");
    throw new Error(`${url} did not load.`);
  }
  const data = (loaded.get(url) as Promise<Data> | undefined) ?? attempt("default");
  loaded.set(url, data);
  data.catch(() => loaded.delete(url));
  return data;
}

export function loadWords(site: Site, length: number): Promise<WordList> {
  return loadData(site, `words-${length}`, (text) => parseWordFile(text, site.letters));
}
