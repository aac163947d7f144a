// A lesson, as a board's game. Its moves are taps on tiles.
import * as v from "valibot";
import type { StoreApi } from "zustand/vanilla";
import { view } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { isSolved, marksShown, mistakeAt, withFound, type Lesson } from "@/lib/lessons/lesson";
import { gameOfRiddle } from "@/lib/lessons/riddle-game";
import type { GameSource, Verdict } from "../board/source";
import { remembered } from "../site/remembered";
import { tabStore } from "../store/tab-store";

const ProgressSchema = v.object({
  found: v.array(v.number()),
  /** The last tile tapped. */
  tapped: v.optional(v.object({ row: v.number(), place: v.number() })),
});

export type LessonProgress = v.InferOutput<typeof ProgressSchema>;

export class LessonSource implements GameSource {
  readonly store: StoreApi<LessonProgress>;

  private readonly viewAfter = remembered((found: readonly number[]): View => {
    const marks = marksShown(this.lesson, found);
    const played = view(gameOfRiddle(this.locale, this.lesson));
    const boards = played.boards.map((board) => ({
      ...board,
      rows: board.rows.map((row, index) => ({
        ...row,
        tiles: row.tiles.map(({ text, sign }, place) => ({
          text,
          sign,
          sure: false,
          mark: marks[index]?.[place],
        })),
      })),
    }));
    const outcome = isSolved(this.lesson, found) ? "won" : "playing";
    return { ...played, boards, outcome, triesAllowed: this.lesson.rows.length, triesLeft: 0 };
  });

  constructor(
    private readonly locale: string,
    readonly lesson: Lesson,
  ) {
    this.store = tabStore<LessonProgress>(this.id(), ProgressSchema, { found: [] });
  }

  subscribe = (listener: () => void): (() => void) => this.store.subscribe(listener);

  /** By its words, since another day may have other ones. */
  id(): string {
    return [this.locale, this.lesson.kind, ...this.lesson.rows.map(({ spelling }) => spelling)].join("/");
  }

  view = (): View => this.viewAfter(this.store.getState().found);

  play = (): Verdict => ({ reason: "finished" });

  notes = (): undefined => undefined;

  saveNotes = (): void => {};

  tap(row: number, place: number): void {
    const { lesson, store } = this;
    const { found } = store.getState();
    if (isSolved(lesson, found)) return;
    const isRight = mistakeAt(lesson, row, place) === undefined;
    store.setState({ tapped: { row, place }, found: isRight ? withFound(lesson, found, place) : found });
  }

  restart = (): void => this.store.setState({ found: [], tapped: undefined });
}
