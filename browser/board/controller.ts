// The state of a board, for every kind of game and source: the draft, a move that awaits its verdict, notes and
// refusals. It touches no element; `mount.ts` connects it to a page.
import { createStore } from "zustand/vanilla";
import type { Refusal } from "@/lib/games/definition";
import { definitionOf } from "@/lib/games/definitions";
import type { GameId, Notes } from "@/lib/games/game";
import { MEANING_OF, type Input } from "@/lib/games/input";
import { cycleNote, withNotes } from "@/lib/games/notes";
import type { View } from "@/lib/games/view";
import { EMPTY_DRAFT, isEmpty, type Draft } from "@/lib/letters/draft";
import type { Letters } from "@/lib/letters/letters";
import { remembered } from "../site/remembered";
import { oneLetterAtATime } from "./held-letter";
import { readDraft, saveDraft } from "./saved-draft";
import type { GameSource, Verdict } from "./source";

const REFUSAL_MS = 5000;

export type BoardState = {
  /** The source's name for the game. */
  id?: string;
  /** The source's view, with the player's notes and what follows from them. */
  view?: View;
  notes?: Notes;
  draft: Draft;
  /** The move that awaits its verdict, and the row that it was typed in. `draft` is then the row after it. */
  sent?: { text: string; draft: Draft };
  isStalled?: boolean;
  /** In a game of letters, one that the next key may still change. */
  held?: string;
  /** It has `word` if the refused word has left the board. */
  refusal?: Refusal & { word?: string };
  /** Whether the last move was made on this board, just now. */
  justPlayed?: boolean;
  isShifted?: boolean;
  /** The rows that a hint or a lesson points to, from 0. */
  lit?: { rows: readonly number[]; board: number };
  /** The row that the draft does not fit. */
  clash?: number;
  /** While it is set, a tapped letter is marked and not typed. A key has no board. */
  markLetter?: (key: string, board?: number) => void;
};

type Help = (view: View, notes: Notes | undefined) => View;

export type ControllerOptions = {
  game: GameId;
  letters: Letters;
  /** Takes out of typed text what the board does not need. */
  clean?: (text: string) => string;
};

const stageOf = (view: View | undefined): string =>
  `${view?.outcome} ${view?.triesLeft} ${view?.turns.length}`;

export class BoardController {
  readonly store = createStore<BoardState>(() => ({ draft: EMPTY_DRAFT }));
  /** Input that has to wait for the verdict, from the first key that needs it. */
  private queue: Input[] = [];
  private isJudging = false;
  private refusalTimer?: ReturnType<typeof setTimeout>;
  private noted: Help = remembered(withNotes);
  private readonly take: (input: Input) => void;

  constructor(
    private readonly source: GameSource,
    readonly options: ControllerOptions,
  ) {
    const enter = (input: Input): void => this.enter(input);
    this.take =
      definitionOf(options).move === "letter"
        ? oneLetterAtATime(options.letters, enter, (held) => this.update({ held }))
        : enter;
    this.followSource();
  }

  get state(): BoardState {
    return this.store.getState();
  }

  /** Follows the source until the returned function is called. */
  connect(): () => void {
    return this.source.subscribe(() => this.isJudging || this.followSource());
  }

  press = (input: Input): void => {
    const { clean } = this.options;
    const hasText = clean && typeof input === "object" && "text" in input && input.text !== "_";
    this.take(hasText ? { ...input, text: clean(input.text) } : input);
  };

  /** Shift holds for one key. */
  setShift(isShifted: boolean): void {
    if (isShifted !== (this.state.isShifted ?? false)) this.update({ isShifted });
  }

  /** `index` counts a row's tiles on through the boards. */
  tapTile(row: number, index: number): void {
    const { view, notes, markLetter } = this.state;
    if (!view || !markLetter) return this.setNotes(cycleNote(notes, row, index));
    const board = Math.floor(index / view.length);
    markLetter(view.boards[board]?.rows[row]?.keys[index % view.length] ?? "", board);
  }

  setNotes(notes: Notes | undefined): void {
    this.source.saveNotes(notes);
  }

  /** The code that follows notes through arrives after the board. */
  setHelp(help: Help): void {
    this.noted = remembered<Parameters<Help>, View>((view, notes) => help(withNotes(view, notes), notes));
    this.update({});
  }

  light(rows: readonly number[], board = 0): void {
    this.update({ lit: { rows, board } });
  }

  /** Shows a refusal for a while, or takes one away. */
  refuse(refusal: BoardState["refusal"], change?: Partial<BoardState>): void {
    clearTimeout(this.refusalTimer);
    if (refusal) this.refusalTimer = setTimeout(() => this.update({ refusal: undefined }), REFUSAL_MS);
    this.update({ ...change, refusal });
  }

  private followSource(): void {
    const { source } = this;
    const id = source.id();
    if (id !== this.state.id) {
      this.queue = [];
      const draft = readDraft(id, source.view(), this.options.letters);
      return this.refuse(undefined, { id, draft, sent: undefined, justPlayed: false });
    }
    if (this.queue.length > 0 && source.isStalled?.()) {
      this.queue = [];
      return this.refuse({ reason: "waiting" });
    }
    this.update(stageOf(source.view()) === stageOf(this.state.view) ? {} : { justPlayed: false });
  }

  update(change: Partial<BoardState>): void {
    const { source } = this;
    const [plain, notes] = [source.view(), source.notes()];
    const view = plain && this.noted(plain, notes);
    const { draft, sent } = { ...this.state, ...change };
    if (change.draft) saveDraft(source.id(), sent && isEmpty(draft) ? sent.draft : draft);
    this.store.setState({ ...change, view, notes, isStalled: source.isStalled?.() });
  }

  /** A refusal goes with the next change, unless it is all that is left of its word. */
  private advance(change: Partial<BoardState>): void {
    if (this.state.refusal?.word) this.update(change);
    else this.refuse(undefined, change);
  }

  private enter(input: Input): void {
    const { view, draft, sent } = this.state;
    if (view?.outcome !== "playing") return;
    const meaning = MEANING_OF[definitionOf(this.options).move](
      input,
      draft,
      view.length,
      this.options.letters,
    );
    // With nothing typed after the sent word, an edit is meant for that word, should it be refused.
    const isForSent = isEmpty(draft) && !(typeof input === "object" && "text" in input);
    if (sent && (this.queue.length > 0 || "move" in meaning || isForSent || view.triesLeft === 1)) {
      if (this.source.isStalled?.()) this.refuse({ reason: "waiting" });
      else this.queue.push(input);
    } else if ("move" in meaning) this.submit(meaning.move);
    else if ("refusal" in meaning) this.refuse(meaning.refusal, meaning);
    else this.advance(meaning);
  }

  private submit(text: string): void {
    const sent = { text, draft: this.state.draft };
    // The move and the emptied row are drawn together.
    this.isJudging = true;
    const verdict = this.source.play(this.options.letters.read(text));
    this.isJudging = false;
    if (!(verdict instanceof Promise))
      return verdict ? this.refuse(verdict) : this.advance({ draft: EMPTY_DRAFT, justPlayed: true });
    this.advance({ sent, draft: EMPTY_DRAFT });
    const isAwaited = (): boolean => this.state.sent === sent;
    verdict.then(
      (refusal) => isAwaited() && this.takeVerdict(sent, refusal),
      () => {
        if (!isAwaited()) return;
        this.queue = [];
        this.update({ sent: undefined, draft: sent.draft });
      },
    );
  }

  private takeVerdict(sent: NonNullable<BoardState["sent"]>, refusal: Verdict): void {
    const { draft } = this.state;
    const goesOn = this.source.view()?.outcome === "playing";
    if (!refusal) this.advance({ sent: undefined, draft: goesOn ? draft : EMPTY_DRAFT, justPlayed: true });
    else if (isEmpty(draft)) this.refuse(refusal, { sent: undefined, draft: sent.draft });
    else this.refuse({ ...refusal, word: sent.text }, { sent: undefined });
    for (const input of this.queue.splice(0)) this.enter(input);
  }
}
