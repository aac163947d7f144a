// A word that has come back, as a board's game. Every move is in the store before it shows, and another tab's shows here.
import type { Lexicon } from "@/lib/games/definition";
import type { Game } from "@/lib/games/game";
import { giveUp, outcome, play, view } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { canonical } from "@/lib/history/order";
import type { Word } from "@/lib/letters/letters";
import type { MyWord } from "@/lib/my-words/my-word";
import { reviewLexicon, reviewOf } from "@/lib/my-words/review";
import { reviewedWord } from "@/lib/my-words/schedule";
import type { GameSource, Verdict } from "../board/source";
import { remembered } from "../site/remembered";
import type { Site } from "../site/site";
import { store } from "../store/store";
import { loadWholeList } from "../words/load-whole-list";
import type { Turn } from "./navigation";
import { storedWord, storeWord } from "./stored";

export class ReviewSource implements GameSource {
  /** By the stored text, so that the game stays the same object until it changes. */
  private readonly gameFrom = remembered<[stored: string], Game | undefined>(() => {
    const word = this.word();
    return word && reviewOf(word, this.turn.at, this.site.letters);
  });
  private readonly viewOf = remembered((game: Game | undefined) => game && view(game));
  private lexicon: Lexicon | Promise<Lexicon>;

  constructor(
    private readonly site: Site,
    private readonly turn: Turn,
  ) {
    const { letters } = site;
    // Bare characters can be read only with the word list.
    this.lexicon = letters.knowing
      ? loadWholeList(site, letters.read(turn.spelling).tiles.length)
          .catch(() => undefined)
          .then((list) => (this.lexicon = reviewLexicon(letters, list?.find)))
      : reviewLexicon(letters);
  }

  subscribe = store.subscribe;

  id = (): string => `word/${this.site.locale}/${this.turn.spelling}/${this.turn.at}`;

  word = (): MyWord | undefined => storedWord({ locale: this.site.locale, spelling: this.turn.spelling });

  /** Nothing once the word is removed or started over, in another tab or on another device. */
  game = (): Game | undefined => this.gameFrom(canonical(this.word()));

  view = (): View | undefined => this.viewOf(this.game());

  /** Every tile is marked, which leaves nothing to note. */
  notes = (): undefined => undefined;

  saveNotes = (): void => {};

  giveUp = (): void => {
    const game = this.game();
    if (game && outcome(game) === "playing") this.save(giveUp(game));
  };

  play = (move: Word): Verdict | Promise<Verdict> => {
    if (this.lexicon instanceof Promise) return this.lexicon.then(() => this.play(move));
    const game = this.game();
    if (!game) return { reason: "finished" };
    const played = play(game, move, this.lexicon);
    if ("refusal" in played) return played.refusal;
    this.save(played.game);
    return undefined;
  };

  private save(game: Game): void {
    const word = this.word();
    if (!word) return;
    const moves = game.moves.map(({ spelling }) => spelling);
    const ending = outcome(game);
    storeWord(
      ending === "playing" ? { ...word, moves } : reviewedWord(word, moves, ending === "won", Date.now()),
    );
  }
}
