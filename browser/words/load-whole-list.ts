import { wholeList } from "@/lib/language/whole-list";
import type { WordList } from "@/lib/language/word-file";
import type { Site } from "../site/site";
import { loadWords } from "./load-data";

/** Every word of one length. */
export async function loadWholeList(site: Site, length: number): Promise<WordList> {
  return wholeList(await loadWords(site, length), site.letters);
}
