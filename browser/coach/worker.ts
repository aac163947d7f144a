// The coach's thread. It knows one puzzle at a time.
import type { Game } from "@/lib/games/game";
import type { LetterRules } from "@/lib/letters/rules";
import type { WordList } from "@/lib/language/word-file";
import { createLetters } from "@/lib/letters/letters";
import { knowledgeOf, type Knowledge } from "@/lib/solver/coach";
import { TASKS, type Task } from "@/lib/solver/tasks";

/** The words come with the first question about a puzzle. */
export type Question = {
  task: Task;
  game: Game;
  setup?: { rules: LetterRules; words: Pick<WordList, "goals" | "spellings" | "blocked"> };
};
export type Reply = { progress: number } | { result: unknown };

let knowledge: Knowledge | undefined;

addEventListener("message", ({ data: { task, game, setup }, ports: [port] }: MessageEvent<Question>) => {
  const reply = (message: Reply): void => port?.postMessage(message);
  if (setup) {
    const letters = createLetters(game.puzzle.locale, setup.rules);
    knowledge = { ...knowledgeOf(game, setup.words, letters), verdicts: new Map() };
  }
  if (knowledge) reply({ result: TASKS[task](game, knowledge, (progress) => reply({ progress })) });
});
