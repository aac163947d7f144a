// Puts a question to the coach's Web Worker, which is fetched with the first one.
import { definitionOf } from "@/lib/games/definitions";
import { lengthOf, type Game } from "@/lib/games/game";
import type { WordList } from "@/lib/language/word-file";
import type { Word } from "@/lib/letters/letters";
import { isChosenByFriend } from "@/lib/puzzle/played-on";
import { isActive } from "@/lib/puzzle/schedule";
import type { Task, TaskResult } from "@/lib/solver/tasks";
import { loadWords } from "../words/load-data";
import { loadWholeList } from "../words/load-whole-list";
import type { Site } from "../site/site";
import type { Question, Reply } from "./worker";

let thread: { worker: Worker; knows?: string; failure: Promise<never> } | undefined;

function startThread(): NonNullable<typeof thread> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      thread = undefined;
      reject(new Error("The coach did not start."));
    };
  });
  return { worker, failure };
}

/** Fetches the worker ahead of a question, which reports it if that fails. */
export function startCoach(): void {
  (thread ??= startThread()).failure.catch(() => {});
}

async function loadOwnWords(site: Site, { puzzle }: Game): Promise<WordList> {
  return (await loadWords(site, definitionOf(puzzle).move === "letter" ? undefined : lengthOf(puzzle))).first;
}

/** The long list is fetched and sent only if a friend chose a word that is no goal. */
async function needsWholeList(site: Site, game: Game): Promise<boolean> {
  if (!isChosenByFriend(game.puzzle)) return false;
  const { goals } = await loadOwnWords(site, game);
  const isGoal = ({ spelling }: Word): boolean =>
    goals.some((goal) => goal.spelling === spelling && isActive(goal, Number.MAX_SAFE_INTEGER));
  return !game.puzzle.answers.every(isGoal);
}

export async function setupFor(site: Site, game: Game): Promise<NonNullable<Question["setup"]>> {
  const needsAll = await needsWholeList(site, game);
  const words = needsAll ? await loadWholeList(site, lengthOf(game.puzzle)) : await loadOwnWords(site, game);
  return {
    rules: site.settings.letters,
    words: { goals: words.goals, blocked: words.blocked, spellings: needsAll ? words.spellings : [] },
  };
}

export async function ask<Name extends Task>(
  site: Site,
  task: Name,
  game: Game,
  onProgress?: (done: number) => void,
): Promise<TaskResult<Name>> {
  const subject = JSON.stringify([game.puzzle, game.difficulty]);
  const setup = thread?.knows === subject ? undefined : await setupFor(site, game);
  const current = (thread ??= startThread());
  const { port1, port2 } = new MessageChannel();
  current.worker.postMessage(
    { task, game, setup: current.knows === subject ? undefined : setup } satisfies Question,
    [port2],
  );
  current.knows = subject;
  const result = new Promise<TaskResult<Name>>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      port1.close();
      resolve(data.result as TaskResult<Name>);
    };
  });
  return Promise.race([result, current.failure]);
}

let prepared: string | undefined;

/** A phone needs many seconds to weigh a whole list, so the coach reviews such a game as it is played. */
export async function prepareReview(site: Site, game: Game): Promise<void> {
  const position = JSON.stringify([game.puzzle, game.moves]);
  if (position === prepared) return;
  prepared = position;
  if (await needsWholeList(site, game)) await ask(site, "review", game);
}
