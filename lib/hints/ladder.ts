// A hint's steps. All but the coach's move take a few milliseconds, and so are worked out on the page.
import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import type { BoardView, View } from "../games/view";
import { identity, type Letters, type Word } from "../letters/letters";
import { narrow, wordsLeft } from "../solver/words-left";
import { countFacts } from "./count-facts";
import { isShown, type Fact } from "./fact";
import { lettersOf, listFact, sureLetterFact } from "./list-facts";
import { likelyLetters, splittingLetters, type Share } from "./next-letters";
import { supposedFact } from "./supposed-facts";
import { tileFacts } from "./tile-facts";

export type FactStep = { kind: "fact"; board: number } & Fact;
export type TestStep = {
  kind: "test";
  board: number;
  aim: "splits" | "likely";
  shares: Share[];
  wordsLeft: number;
};
/** A probe is a word that can solve no board. */
export type MoveStep = { kind: "move"; move: Word; isProbe: boolean };
export type HintStep = FactStep | TestStep | MoveStep;

export type Ladder = {
  /** The steps before the coach's move. */
  early: HintStep[];
  last: (move: Word) => MoveStep;
};

type OpenBoard = { number: number; board: BoardView; left: Word[]; beforeLastMove: Word[] };

/** The boards that the next move can solve, the nearest to being solved first. */
function boardsInPlay(game: Game, { boards }: View, answers: readonly Word[]): OpenBoard[] {
  const lastMove = game.moves.at(-1);
  const before = wordsLeft({ ...game, moves: game.moves.slice(0, -1) }, answers);
  const left = lastMove ? narrow(game, before, lastMove) : before;
  const open = boards.flatMap((board, number) =>
    board.isSolved ? [] : { number, board, left: left[number] ?? [], beforeLastMove: before[number] ?? [] },
  );
  if (game.difficulty === "hard" && definitionOf(game.puzzle).hardOrder) return open.slice(0, 1);
  return open.sort((a, b) => a.left.length - b.left.length);
}

/** Of the facts that the board does not show, one about the latest row that has any. */
function rowFact(board: BoardView, isCounted: boolean, alphabet: readonly string[]): Fact | undefined {
  return (isCounted ? countFacts(board.rows, alphabet) : tileFacts(board.rows))
    .filter(({ claim }) => !isShown(claim, board))
    .sort((a, b) => Math.max(...b.rows) - Math.max(...a.rows))[0];
}

function factStep(
  boards: readonly OpenBoard[],
  find: (open: OpenBoard) => Fact | undefined,
): FactStep | undefined {
  for (const open of boards) {
    const fact = find(open);
    if (fact) return { kind: "fact", board: open.number, ...fact };
  }
  return undefined;
}

function testStep({ number, left }: OpenBoard, aim: TestStep["aim"], shares: Share[]): TestStep[] {
  return shares.length > 0 ? [{ kind: "test", board: number, aim, shares, wordsLeft: left.length }] : [];
}

function wordSteps(boards: readonly OpenBoard[], view: View, { alphabet }: Letters): HintStep[] {
  const [nearest] = boards;
  // A word that was found before its board's turn only has to be played again.
  if (!nearest || nearest.board.rows.some(({ bulls }) => bulls === view.length)) return [];
  const fact =
    factStep(boards, ({ board }) => rowFact(board, view.isCounted, alphabet)) ??
    // Supposing takes longer, so it is kept to one board.
    factStep(view.isCounted ? [nearest] : [], ({ board }) => supposedFact(board)) ??
    factStep(boards, (open) => listFact(open, open.board, alphabet));
  const hasSpareTry = view.triesLeft > view.boards.filter(({ isSolved }) => !isSolved).length;
  const shares = hasSpareTry ? splittingLetters(nearest.left, alphabet) : [];
  return [...(fact ? [fact] : []), ...testStep(nearest, "splits", shares)];
}

function letterSteps([open]: readonly OpenBoard[], { alphabet, read }: Letters): HintStep[] {
  if (!open) return [];
  const { rows, keys } = open.board;
  const onBoard = rows.flatMap(({ tiles }) => tiles.flatMap(({ text }) => lettersOf(read(text))));
  const unseen = alphabet.filter((letter) => !keys[letter] && !onBoard.includes(letter));
  const fact = factStep([open], () => sureLetterFact(open, unseen));
  // A letter that cannot miss leaves nothing to test.
  return fact ? [fact] : testStep(open, "likely", likelyLetters(open.left, unseen));
}

/**
 * `view` is the game as the player sees it. Its notes only decide which facts are not worth telling.
 * `answers` are the words that an answer could be before any move.
 */
export function makeLadder(game: Game, view: View, answers: readonly Word[], letters: Letters): Ladder {
  const boards = boardsInPlay(game, view, answers);
  const playsWords = definitionOf(game.puzzle).move === "word";
  const couldBeAnswer = (move: Word): boolean =>
    wordsLeft(game, [move]).some((left, board) => left.length > 0 && !view.boards[board]?.isSolved) &&
    answers.some((word) => identity(word) === identity(move));
  return {
    early: playsWords ? wordSteps(boards, view, letters) : letterSteps(boards, letters),
    last: (move) => ({ kind: "move", move, isProbe: playsWords && !couldBeAnswer(move) }),
  };
}
