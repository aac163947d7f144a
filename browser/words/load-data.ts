import { parseWordFile, type WordFile } from "@/lib/language/word-file";
import { partedList, type PartedList } from "@/lib/language/word-parts";
import { dataFileName, pathTo } from "../site/paths";
import { shared } from "../site/shared";
import type { Site } from "../site/site";

const loaded = shared("data", () => new Map<string, Promise<unknown>>());

/** Fetches and parses a piece of the language's data, once. A failure is forgotten, so calling again retries. */
export function loadData<Data>(
  site: Site,
  set: string,
  parse: (text: string) => Data | undefined,
  piece = 0,
): Promise<Data> {
  const url = pathTo(site.locale, "data", dataFileName(set, site.sets[set]?.hash ?? "", piece));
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

/** The files asked for so far, once each has arrived or failed. */
export async function settledData(): Promise<string[]> {
  await Promise.allSettled(loaded.values());
  return [...loaded.keys()];
}

/** The words of one length, once their first file is here or, without a length, the goals of all lengths. */
export function loadWords(site: Site, length?: number): Promise<PartedList> {
  const set = length ? `words-${length}` : "goals";
  const parse = (text: string): WordFile | undefined => parseWordFile(text, site.letters);
  return loadData(site, set, (text) => {
    const first = parse(text);
    return first && partedList(first, (piece) => loadData(site, set, parse, piece));
  });
}
