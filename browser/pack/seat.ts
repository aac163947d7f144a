// Sets a word of a pack up on the games' board.
import { definitionOf } from "@/lib/games/definitions";
import type { Lexicon } from "@/lib/games/definition";
import type { Turn } from "@/lib/pack/course";
import { keyboardFor } from "@/lib/pack/keys";
import type { Pack } from "@/lib/pack/pack";
import { lexiconFor, type PackWord } from "@/lib/pack/puzzles";
import type { Keyboard } from "@/lib/letters/rules";
import type { Page } from "../board/page";
import type { Site } from "../site/site";
import { LiveBoard } from "../table/live-board";
import { loadWords } from "../words/load-data";
import { adornmentFor } from "./adorn";
import type { Coded } from "./kept-packs";
import { Sitting } from "./sitting";

const PATIENCE_MS = 10_000;

export type OpenPack = Coded & { words: PackWord[] };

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
  return Promise.race([list, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export function seat(
  page: Page,
  open: OpenPack,
  word: PackWord,
  turn: Turn,
): { sitting: Sitting; board: LiveBoard } {
  const listed = listFor(page, open.pack, word)?.then((list) => lexiconFor(word, open.words, list));
  const sitting = new Sitting(open, word, turn, lexiconFor(word, open.words), listed);
  const widened = (keyboard: Keyboard): Keyboard => keyboardFor(word.text, word.alphabet, keyboard);
  const [first, ...others] = page.settings.keyboards;
  const own: Page = {
    ...page,
    letters: word.alphabet.letters,
    settings: { ...page.settings, keyboards: [widened(first), ...others.map(widened)] },
  };
  return { sitting, board: new LiveBoard(own, sitting, adornmentFor(word)) };
}
