// A riddle, as a board's game. The history keeps only that one was solved.
import * as v from "valibot";
import type { StoreApi } from "zustand/vanilla";
import type { Lexicon } from "@/lib/games/definition";
import type { Game, Notes } from "@/lib/games/game";
import { giveUp, view } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import type { Riddle } from "@/lib/lessons/riddle";
import { makeRiddleCode } from "@/lib/lessons/riddle-code";
import { gameOfRiddle, judgeGuess } from "@/lib/lessons/riddle-game";
import type { Word } from "@/lib/letters/letters";
import { NotesSchema } from "@/lib/notes/schema";
import type { GameSource, Verdict } from "../board/source";
import { addMyWord } from "../my-words/stored";
import { remembered } from "../site/remembered";
import { tabStore } from "../store/tab-store";
import { reachMilestone } from "../streak/milestones";

const ProgressSchema = v.object({
  notes: v.optional(NotesSchema),
  /** The word that solved it. */
  found: v.optional(v.string()),
  gaveUp: v.optional(v.boolean()),
  /** Whether the player has chosen to see it, though it has a coming daily word. */
  isSpoilerAccepted: v.optional(v.boolean()),
});

type RiddleProgress = { notes?: Notes; found?: string; gaveUp?: boolean; isSpoilerAccepted?: boolean };

export class RiddleSource implements GameSource {
  readonly code: string;
  readonly store: StoreApi<RiddleProgress>;

  private readonly gameAfter = remembered((found: string | undefined, gaveUp: boolean | undefined): Game => {
    const game = gameOfRiddle(this.locale, this.riddle, found ? this.lexicon.letters.read(found) : undefined);
    return gaveUp ? giveUp(game) : game;
  });
  private readonly viewOf = remembered(view);

  constructor(
    private readonly locale: string,
    readonly riddle: Riddle,
    private readonly lexicon: Lexicon,
  ) {
    this.code = makeRiddleCode(locale, riddle);
    this.store = tabStore<RiddleProgress>(this.id(), ProgressSchema, {});
  }

  subscribe = (listener: () => void): (() => void) => this.store.subscribe(listener);

  id(): string {
    return `riddle/${this.code}`;
  }

  game(): Game {
    const { found, gaveUp } = this.store.getState();
    return this.gameAfter(found, gaveUp);
  }

  view = (): View => this.viewOf(this.game());

  play = (move: Word): Verdict => {
    const { found, refusal } = judgeGuess(this.game(), move, this.lexicon);
    if (found) {
      reachMilestone("riddle", this.id());
      this.store.setState({ found: found.spelling });
    }
    return refusal;
  };

  notes = (): Notes | undefined => this.store.getState().notes;

  saveNotes = (notes: Notes | undefined): void => this.store.setState({ notes });

  acceptSpoiler = (): void => this.store.setState({ isSpoilerAccepted: true });

  giveUp = (): void => {
    addMyWord({ locale: this.locale, spelling: this.riddle.answer.spelling });
    this.store.setState({ gaveUp: true });
  };
}
