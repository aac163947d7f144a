// One word of a pack on the board. Every move is in the store before it shows, and another tab's shows here.
import type { Lexicon } from "@/lib/games/definition";
import type { Game } from "@/lib/games/game";
import { cycleNote } from "@/lib/games/notes";
import { giveUp, view } from "@/lib/games/play";
import { canonical } from "@/lib/history/order";
import { playAt, type Turn } from "@/lib/pack/course";
import { playOf, press, type Desk } from "@/lib/pack/desk";
import type { Play } from "@/lib/pack/progress";
import { gameOf, type PackWord } from "@/lib/pack/puzzles";
import type { Input } from "@/lib/games/input";
import { remembered } from "../board/markup";
import { readDraft, saveDraft } from "../board/saved-draft";
import { store } from "../store/store";
import type { Shown } from "../table/live-board";
import { keepPack, keptPack, type Coded } from "./kept-packs";

const viewOf = remembered((game: Game) => view(game));

export class Sitting {
  private desk: Desk;
  private stored?: Play;
  private readonly slot: string;
  private readonly listeners = new Set<() => void>();
  /** Keys wait here behind a move that needs the word list. */
  private waiting: Input[] = [];
  private hasList = false;

  constructor(
    private readonly pack: Coded,
    private readonly word: PackWord,
    private readonly turn: Turn,
    private lexicon: Lexicon,
    listed?: Promise<Lexicon>,
  ) {
    this.slot = `pack/${pack.id}/${turn.round}/${turn.index}`;
    this.stored = this.read();
    this.desk = { game: gameOf(word, this.stored), draft: readDraft(this.slot), justPlayed: false };
    this.hasList = !listed;
    void listed?.then((whole) => {
      [this.lexicon, this.hasList] = [whole, true];
      this.waiting.splice(0).forEach(this.press);
    });
  }

  game = (): Game => this.desk.game;

  shown = (): Shown => ({ ...this.desk, view: viewOf(this.desk.game) });

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    const unsubscribe = store.subscribe(() => {
      this.catchUp();
      listener();
    });
    return () => {
      this.listeners.delete(listener);
      unsubscribe();
    };
  };

  press = (input: Input): void => {
    if (!this.hasList && (input === "Enter" || this.waiting.length > 0)) this.waiting.push(input);
    else this.change((desk) => press(desk, input, this.lexicon));
  };

  note = (row: number, place: number): void =>
    this.change((desk) => ({ ...desk, game: { ...desk.game, notes: cycleNote(desk.game, row, place) } }));

  giveUp = (): void => this.change((desk) => ({ ...desk, game: giveUp(desk.game), justPlayed: false }));

  private read(): Play | undefined {
    const progress = keptPack(this.pack.id);
    return progress && playAt(progress, this.turn);
  }

  private catchUp(): void {
    const stored = this.read();
    if (canonical(stored) === canonical(this.stored)) return;
    this.stored = stored;
    this.desk = { ...this.desk, game: gameOf(this.word, stored), justPlayed: false };
  }

  private change(step: (desk: Desk) => Desk): void {
    const before = this.desk;
    this.desk = step(before);
    saveDraft(this.slot, this.desk.draft);
    if (this.desk.game !== before.game) {
      // A clock that was set back must not make a change look older than the last.
      const at = Math.max(Date.now(), (this.stored?.at ?? 0) + 1);
      this.stored = playOf(this.desk.game, this.stored?.round ?? this.turn.round, at);
      keepPack(this.pack, {
        [this.turn.round === 0 ? "first" : "again"]: { [this.turn.index]: this.stored },
      });
    }
    for (const listener of this.listeners) listener();
  }
}
