// A lesson on the games' board: only its played rows, whose tiles are the answers.
import { mistakeAt } from "@/lib/lessons/lesson";
import { element } from "../board/markup";
import type { BoardOptions } from "../board/mount";
import type { Page } from "../board/page";
import { wordBoards } from "../board/word-boards";
import type { LessonSource } from "./lesson-source";

export function lessonBoard(page: Page, source: LessonSource): BoardOptions {
  return {
    page,
    actions: { note: (row, place) => source.tap(Number(row), Number(place)) },
    draw(state) {
      const view = source.view();
      const takesNotes = view.outcome === "playing";
      const { tapped } = source.store.getState();
      const mistake = tapped && mistakeAt(source.lesson, tapped.row, tapped.place);
      const lit = mistake && { rows: [mistake.row], board: 0 };
      // A board that is over has no row to type in.
      const rows = wordBoards(page, {
        ...state,
        view: { ...view, outcome: "won" },
        lit,
        takesNotes,
        keyRows: 0,
      });
      return element("div", { class: "stage" }, rows);
    },
  };
}
