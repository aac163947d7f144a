// How hard a puzzle is for the steady player of `simulate.ts`, beside other puzzles of its length and number of boards.
import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import { feedbackOf } from "../games/play";
import { identity, isIsogram, type Word } from "../letters/letters";
import { hash } from "../puzzle/hash";
import { buildFeedback, type FeedbackTable, type Scoring } from "./engine/feedback";
import { evenSample } from "./even-sample";
import { missesTaken } from "./misses-taken";

/** `score` is the mean number of guesses, or the number of misses. */
export type Hardness = { level: "easy" | "usual" | "hard"; score: number };

type Scores = { own: number; others: number[] };

const MOST_GOALS = 2500;
const OTHER_PUZZLES = 60;
/** The puzzle's own figure is shown, so it gets more players than the others, which are only ranked. */
const PLAYERS = { own: 200, other: 16 };
/** So far above a half that "than most" holds in spite of the sampling. */
const MOST = 0.75;

/** Words are places in the table. `boards` holds each board's answer. */
function guessesTaken(
  table: FeedbackTable,
  all: number[],
  boards: number[],
  inOrder: boolean,
  player: number,
): number {
  const { codes, stride } = table;
  let open = boards.map((answer) => ({ answer, left: all }));
  let guesses = 0;
  while (open[0]) {
    const due = inOrder ? open[0] : open.reduce((a, b) => (b.left.length < a.left.length ? b : a));
    const guess = due.left[hash(String(guesses++), player) % due.left.length]!;
    open = open.filter((board) => board.answer !== guess || (inOrder && board !== due));
    for (const board of open) {
      const real = codes[board.answer * stride + guess];
      board.left = board.left.filter((word) => codes[word * stride + guess] === real);
    }
  }
  return guesses;
}

/** `own` has the places of the puzzle's answers in `words`. */
function scoreWords(game: Game, scoring: Scoring, words: readonly Word[], own: number[]): Scores {
  const keys = words.map((word) => word.keys);
  const table = buildFeedback(scoring, keys, keys);
  const all = [...words.keys()];
  const inOrder = game.difficulty === "hard" && definitionOf(game.puzzle).hardOrder === true;
  function meanGuesses(boards: number[], players: number): number {
    let total = 0;
    for (let player = 0; player < players; player++)
      total += guessesTaken(table, all, boards, inOrder, hash(String(player), boards[0]));
    return total / players;
  }
  const step = Math.floor(words.length / own.length);
  const others = evenSample(all, OTHER_PUZZLES).map((first) =>
    own.map((_, board) => (first + board * step) % words.length),
  );
  return {
    own: meanGuesses(own, PLAYERS.own),
    others: others.map((boards) => meanGuesses(boards, PLAYERS.other)),
  };
}

function scoreLetters(words: readonly Word[], [own = 0]: number[]): Scores {
  const misses = missesTaken(words);
  return { own: misses.get(words[own]!) ?? 0, others: [...misses.values()] };
}

/** `goals` are those of the puzzle's length. */
export function hardnessOf(game: Game, goals: readonly Word[]): Hardness {
  const { puzzle } = game;
  const pool = evenSample(puzzle.isograms ? goals.filter(isIsogram) : goals, MOST_GOALS);
  // The goals keep their places, so that every puzzle is ranked against the same others.
  const byName = new Map([...pool, ...puzzle.answers].map((word) => [identity(word), word]));
  const words = [...byName.values()];
  const places = puzzle.answers.map((answer) => words.indexOf(answer));
  const { kind } = feedbackOf(puzzle);
  const { own, others } =
    kind === "places" ? scoreLetters(words, places) : scoreWords(game, kind, words, places);
  const holdsForMost = (holds: (other: number) => boolean): boolean =>
    others.filter(holds).length > MOST * others.length;
  if (holdsForMost((other) => other < own)) return { level: "hard", score: own };
  return { level: holdsForMost((other) => other > own) ? "easy" : "usual", score: own };
}
