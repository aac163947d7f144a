// A finished game beside the coach's own play of it.
import type { Game } from "../games/game";
import { outcome, triesSpent } from "../games/play";
import type { Word } from "../letters/letters";
import { coach, type Knowledge } from "./coach";
import { hardnessOf, type Hardness } from "./hardness";
import { rate, type OnProgress, type Rating } from "./rate";
import { storyOf, type Story } from "./story";
import { narrow, wordsLeft } from "./words-left";

/** `line` is the coach's game. */
export type Review = Rating &
  Story & { hardness: Hardness; line: string[]; lineWins: boolean; lineTries: number };

function coachesLine(start: Game, knowledge: Knowledge, opening: Word | undefined): Game {
  let game = start;
  let left = wordsLeft(start, knowledge.answers);
  while (outcome(game) === "playing") {
    const move = (game === start && opening) || coach(game, left, knowledge).pick;
    left = narrow(game, left, move);
    game = { ...game, moves: [...game.moves, move] };
  }
  return game;
}

export function review(game: Game, knowledge: Knowledge, onProgress?: OnProgress): Review {
  const rating = rate(game, knowledge, onProgress);
  const opening = rating.moves[0] && knowledge.letters.read(rating.moves[0].pick);
  const line = coachesLine({ ...game, moves: [], gaveUp: false }, knowledge, opening);
  return {
    ...rating,
    ...storyOf(game, rating.moves, knowledge),
    hardness: hardnessOf(game, knowledge.vocabulary),
    line: line.moves.map((move) => move.spelling),
    lineWins: outcome(line) === "won",
    lineTries: triesSpent(line),
  };
}
