// Sets a word of a pack up on the games' board.
import { definitionOf } from "@/lib/games/definitions";
import type { Lexicon } from "@/lib/games/definition";
import type { Turn } from "@/lib/pack/course";
import { keyboardFor } from "@/lib/pack/keys";
import type { Pack } from "@/lib/pack/pack";
import { lexiconFor, type PackWord } from "@/lib/pack/puzzles";
import { withoutSigns } from "@/lib/pack/spelling";
import { lettersToType } from "@/lib/pack/typing";
import type { Keyboard } from "@/lib/letters/rules";
import type { BoardOptions } from "../board/mount";
import type { Page } from "../board/page";
import { hostedPlayArea } from "../board/play-area";
import type { Site } from "../site/site";
import { store } from "../store/store";
import { loadWords } from "../words/load-data";
import type { PackWithCode } from "./kept-packs";
import { PackSource } from "./source";
import { markupFor } from "./word-markup";

const LIST_TIMEOUT_MS = 10_000;

export type OpenPack = PackWithCode & { words: PackWord[] };

/** A list that does not load, as offline, must not leave its word unplayable. */
export function listFor(
  site: Site,
  pack: Pack,
  { hasList, word }: PackWord,
): Promise<Lexicon["find"] | undefined> | undefined {
  if (!pack.realWords || !hasList || definitionOf(pack).move !== "word") return undefined;
  const list = loadWords(site, word.tiles.length).then(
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
  const widened = (keyboard: Keyboard): Keyboard => keyboardFor(word.text, word.alphabet, keyboard);
  const [first, ...others] = page.settings.keyboards;
  const own: Page = {
    ...page,
    letters: lettersToType(word, open.words, page.settings.letters),
    settings: { ...page.settings, keyboards: [widened(first), ...others.map(widened)] },
  };
  const adjust = markupFor(word);
  const options: BoardOptions = {
    page: own,
    // The board shows spaces and punctuation, so they need not be typed.
    clean: (text) => withoutSigns(text, own.letters),
    draw: (state) => adjust(hostedPlayArea(own, state, store.preferences())),
  };
  return { source, options };
}
