// One word of a pack, as a board's game. Every move is in the store before it shows, and another tab's shows here.
import type { Lexicon } from "@/lib/games/definition";
import type { Game, Notes } from "@/lib/games/game";
import { giveUp, play, view } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { canonical } from "@/lib/history/order";
import type { Word } from "@/lib/letters/letters";
import { playAt, type Turn } from "@/lib/pack/course";
import type { Play } from "@/lib/pack/progress";
import { gameOf, playOf, type PackWord } from "@/lib/pack/puzzles";
import type { GameSource, Verdict } from "../board/source";
import { remembered } from "../site/remembered";
import { store } from "../store/store";
import { keepPack, keptPack, type PackWithCode } from "./kept-packs";

export class PackSource implements GameSource {
  /** By the stored text, so that the game stays the same object until it changes. */
  private readonly gameFrom = remembered<[stored: string], Game>(() => gameOf(this.word, this.stored()));
  private readonly viewOf = remembered(view);

  constructor(
    private readonly pack: PackWithCode,
    private readonly word: PackWord,
    private readonly turn: Turn,
    private lexicon: Lexicon | Promise<Lexicon>,
  ) {
    void Promise.resolve(lexicon).then((loaded) => (this.lexicon = loaded));
  }

  subscribe = store.subscribe;

  id = (): string => `pack/${this.pack.id}/${this.turn.round}/${this.turn.index}`;

  game = (): Game => this.gameFrom(canonical(this.stored()));

  view = (): View => this.viewOf(this.game());

  notes = (): Notes | undefined => this.game().notes;

  saveNotes = (notes: Notes | undefined): void => this.save({ ...this.game(), notes });

  giveUp = (): void => this.save(giveUp(this.game()));

  play = (move: Word): Verdict | Promise<Verdict> => {
    if (this.lexicon instanceof Promise) return this.lexicon.then(() => this.play(move));
    const played = play(this.game(), move, this.lexicon);
    if ("refusal" in played) return played.refusal;
    this.save(played.game);
    return undefined;
  };

  private stored(): Play | undefined {
    const progress = keptPack(this.pack.id);
    return progress && playAt(progress, this.turn);
  }

  private save(game: Game): void {
    const { round, index } = this.turn;
    const before = this.stored();
    // A clock that was set back must not make a change look older than the last.
    const at = Math.max(Date.now(), (before?.at ?? 0) + 1);
    keepPack(this.pack, {
      [round === 0 ? "first" : "again"]: { [index]: playOf(game, before?.round ?? round, at) },
    });
  }
}
