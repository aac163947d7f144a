// One word of a pack being played: what a key does to it, and what is stored of it.
import type { Lexicon, Refusal } from "../games/definition";
import { definitionOf } from "../games/definitions";
import { lengthOf, type Game } from "../games/game";
import { outcome, play } from "../games/play";
import { EMPTY_DRAFT, type Draft } from "../letters/draft";
import { MEANING_OF, type Input } from "../games/input";
import type { Play } from "./progress";
import { withoutSigns } from "./spelling";

export type Desk = { game: Game; draft: Draft; refusal?: Refusal; justPlayed: boolean };

/** The board gives spaces and punctuation, so typing them does nothing. `_` still leaves a blank. */
function lettersIn(input: Input, { letters }: Lexicon): Input | undefined {
  if (typeof input === "string") return input;
  if ("whole" in input) return { whole: withoutSigns(input.whole, letters) };
  if (!("text" in input) || input.text === "_") return input;
  const text = withoutSigns(input.text, letters);
  return text ? { text } : undefined;
}

export function press(desk: Desk, typed: Input, lexicon: Lexicon): Desk {
  const { game, draft } = desk;
  const input = lettersIn(typed, lexicon);
  if (!input || outcome(game) !== "playing") return desk;
  const meaning = MEANING_OF[definitionOf(game.puzzle).move](
    input,
    draft,
    lengthOf(game.puzzle),
    lexicon.letters,
  );
  if (!("move" in meaning)) return { ...desk, refusal: undefined, ...meaning };
  const played = play(game, lexicon.letters.read(meaning.move), lexicon);
  return "refusal" in played ? { ...desk, ...played } : { ...played, draft: EMPTY_DRAFT, justPlayed: true };
}

export function playOf(game: Game, round: number, at: number): Play {
  const ending = outcome(game);
  return {
    round,
    moves: game.moves.map(({ tiles }) => tiles.join("")),
    notes: game.notes && [...game.notes],
    result: ending === "playing" ? undefined : ending,
    at,
  };
}
