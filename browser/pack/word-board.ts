// Sets a word of a pack up on the games' board.
import { definitionOf } from "@/lib/games/definitions";
import type { Lexicon } from "@/lib/games/definition";
import type { Turn } from "@/lib/pack/course";
import { outlineOf } from "@/lib/pack/outline";
import type { Pack } from "@/lib/pack/pack";
import { lexiconFor, type PackWord } from "@/lib/pack/puzzles";
import type { BoardOptions } from "../board/mount";
import type { Page } from "../board/page";
import type { Site } from "../site/site";
import { loadWholeList } from "../words/load-whole-list";
import { boardOptionsFor } from "./board-options";
import type { PackWithCode } from "./kept-packs";
import { PackSource } from "./source";

const LIST_TIMEOUT_MS = 10_000;

export type OpenPack = PackWithCode & { words: PackWord[] };

/** A list that does not load, as offline, must not leave its word unplayable. */
export function listFor(
  site: Site,
  pack: Pack,
  { hasList, word }: PackWord,
): Promise<Lexicon["find"] | undefined> | undefined {
  if (!pack.realWords || !hasList || definitionOf(pack).move !== "word") return undefined;
  const list = loadWholeList(site, word.tiles.length).then(
    ({ find }) => find,
    () => undefined,
  );
  return Promise.race([list, new Promise<undefined>((resolve) => setTimeout(resolve, LIST_TIMEOUT_MS))]);
}

export function wordBoard(
  page: Page,
  open: OpenPack,
  word: PackWord,
  turn: Turn,
): { source: PackSource; options: BoardOptions } {
  const listed = listFor(page, open.pack, word)?.then((list) => lexiconFor(word, open.words, list));
  const source = new PackSource(open, word, turn, listed ?? lexiconFor(word, open.words));
  const outline = outlineOf(
    word,
    open.words.map(({ text }) => text),
  );
  const options = boardOptionsFor(page, outline, word.alphabet);
  return { source, options };
}
