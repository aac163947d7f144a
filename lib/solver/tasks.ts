// All that a page can ask of the coach.
import type { Game } from "../games/game";
import type { Deduction } from "../session/state";
import { coach, type Knowledge } from "./coach";
import { provedMarks } from "./proved-marks";
import { rate } from "./rate";
import { review } from "./review";
import { wordsLeft } from "./words-left";

export const TASKS = {
  review,
  rate,
  hint: (game: Game, knowledge: Knowledge): string =>
    coach(game, wordsLeft(game, knowledge.answers), knowledge).pick.spelling,
  /** What an easy game shows. Marks are proved only where there is one board. */
  deduce(game: Game, { answers }: Knowledge): Deduction {
    const left = wordsLeft(game, answers);
    const [only] = left.length === 1 ? left : [];
    return { left: left.map((words) => words.length), proved: only ? provedMarks(game, only) : [] };
  },
};

export type Task = keyof typeof TASKS;
export type TaskResult<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;
