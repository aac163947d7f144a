// The best play of a small game, found by trying every move through the game's own rules.
import type { Game } from "@/lib/games/game";
import { feedbackOf, outcome, play, triesLeft } from "@/lib/games/play";
import type { Word } from "@/lib/letters/letters";
import { anyWord } from "./games";

/** Summed over the possible answers. A lost game spends all its tries. */
type Value = { wins: number; tries: number };

function seen({ puzzle, moves }: Game): string {
  return moves.flatMap((move) => puzzle.answers.map((answer) => feedbackOf(puzzle).of(answer, move))).join();
}

function arrangements(words: readonly Word[], count: number): Word[][] {
  if (count === 0) return [[]];
  return words.flatMap((word) =>
    arrangements(
      words.filter((other) => other !== word),
      count - 1,
    ).map((rest) => [word, ...rest]),
  );
}

export function bruteForce(
  game: Game,
  answers: readonly Word[],
  moves: readonly Word[],
): { count: number; best: Value; after: (move: Word) => Value | undefined } {
  /** The value of a move over games that look the same to the player. Undefined if it is refused. */
  function after(games: readonly Game[], move: Word): Value | undefined {
    const total = { wins: 0, tries: 0 };
    const groups = new Map<string, Game[]>();
    for (const before of games) {
      const played = play(before, move, anyWord);
      if ("refusal" in played) return undefined;
      const ending = outcome(played.game);
      total.tries += triesLeft(before) - triesLeft(played.game);
      total.wins += Number(ending === "won");
      const key = seen({ ...before, moves: [move] });
      if (ending === "playing") groups.set(key, [...(groups.get(key) ?? []), played.game]);
    }
    return [...groups.values()]
      .map(best)
      .reduce((sum, { wins, tries }) => ({ wins: sum.wins + wins, tries: sum.tries + tries }), total);
  }

  const known = new Map<string, Value>();
  function best(games: readonly Game[]): Value {
    const played = games[0]!.moves.map(({ spelling }) => spelling);
    // Only where boards are solved in turn does the order of the moves matter.
    if (game.difficulty !== "hard" || game.puzzle.answers.length === 1) played.sort();
    const key = `${played} ${games[0]!.puzzle.answers.map(({ spelling }) => spelling)}`;
    const value =
      known.get(key) ??
      moves
        .flatMap((move) => after(games, move) ?? [])
        .sort((a, b) => b.wins - a.wins || a.tries - b.tries)[0]!;
    known.set(key, value);
    return value;
  }

  const games = arrangements(answers, game.puzzle.answers.length)
    .map((words): Game => ({ ...game, puzzle: { ...game.puzzle, answers: words as [Word, ...Word[]] } }))
    .filter((each) => seen(each) === seen(game));
  return { count: games.length, best: best(games), after: (move) => after(games, move) };
}
