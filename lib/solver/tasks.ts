// All that a page can ask of the coach.
import type { Game } from "../games/game";
import type { ProvedMarks } from "../games/notes";
import { coach, type Knowledge } from "./coach";
import { provedMarks } from "./proved-marks";
import { review } from "./review";
import { wordsLeft } from "./words-left";

export const TASKS = {
  review,
  hint: (game: Game, knowledge: Knowledge): string =>
    coach(game, wordsLeft(game, knowledge.answers), knowledge).pick.spelling,
  /** What an easy game shows. */
  deduce(game: Game, { answers }: Knowledge): { left: number; proved: ProvedMarks } {
    const left = wordsLeft(game, answers);
    return { left: left.length, proved: provedMarks(game, left) };
  },
};

export type Task = keyof typeof TASKS;
export type TaskResult<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;
