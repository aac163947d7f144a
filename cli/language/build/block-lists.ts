// Reads the published lists of offensive words. They are development dependencies, so they load only here.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BlockList } from "@/lib/language/sources";
import { locate } from "./installed";

const ADVICE = 'Run: npm install, and check "blockLists" in language.json.';

/** cuss rates a word 0, 1 or 2. Below 2 it lists such words as "adult" and "color". */
const LIKELY_PROFANE = 2;

export async function readBlockList(source: BlockList): Promise<string[]> {
  const file = `node_modules/${source.package}/${source.list}`;
  if (source.package === "naughty-words")
    return JSON.parse(readFileSync(locate(`${file}.json`, ADVICE), "utf8")) as string[];
  const address = pathToFileURL(locate(`${file}.js`, ADVICE)).href;
  const { cuss } = (await import(address)) as { cuss: Record<string, number> };
  return Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE);
}
