// Advice for several boards whose answers are too many to search. Each guess is judged by the groups that it makes.
import { isBetter, type Advice, type Outlook } from "./advice";
import { buildFeedback, type Keys, type Scoring } from "./engine/feedback";

/** Words are places in `words`, which has the answers first, and then the other guesses that may be picked. */
export type WordQuestion = {
  scoring: Scoring;
  words: readonly Keys[];
  answerCount: number;
  allowedCount: number;
  /** The words left on each open board. */
  boards: readonly (readonly number[])[];
  tries: number;
  played?: number;
  /** Whether only the first open board can be solved. */
  inOrder?: boolean;
};

/** About how many times fewer words a further guess leaves. */
const NARROWING: Record<Scoring, number> = { tiles: 30, counts: 5 };
/** The same for a guess that is played to solve another board. */
const SIDE_NARROWING: Record<Scoring, number> = { tiles: 6, counts: 3 };
/** An estimated chance above this tells good guesses apart less well than the tries do. */
const SAFE = 0.9;

/**
 * The chance that a board's word is not this guess but is found in time, if the guess solves no, an earlier or a
 * later board.
 */
type Found = { afterNone: number; afterEarlier: number; afterLater: number };
/** What a guess does on one board. `uncertainty` is the mean logarithm of the number of words that it leaves. */
type Effect = Found & { hit: number; uncertainty: number };

/** By board, in the order in which they would be solved, and then by guess. */
function effectsOf({ scoring, words, answerCount, boards, tries, inOrder }: WordQuestion): Effect[][] {
  const { codes, stride, codeCount } = buildFeedback(scoring, words.slice(0, answerCount), words);
  const sizes = new Int32Array(codeCount);
  const met = new Int32Array(codeCount);
  const inTurn = inOrder ? boards : [...boards].sort((a, b) => a.length - b.length);
  return inTurn.map((left, turn) => {
    const { length } = left;
    const possible = new Set(inOrder && turn > 0 ? [] : left);
    const bySize = (term: (size: number) => number): Float64Array =>
      Float64Array.from({ length: length + 1 }, (_, size) => (size * term(size)) / length);
    // The spare tries, and the guesses that solve the boards before it, all narrow a board.
    const foundAfter = (misses: number, hits: number): Float64Array => {
      const spare = tries - boards.length - misses;
      const narrowing = NARROWING[scoring] ** spare * SIDE_NARROWING[scoring] ** Math.max(0, turn - hits);
      return bySize((size) => 1 / (1 + (size - 1) / narrowing));
    };
    const [logSizes, none, earlier, later] = [
      bySize(Math.log),
      foundAfter(1, 0),
      foundAfter(0, 1),
      foundAfter(0, 0),
    ];
    return words.map((_, guess) => {
      const hit = Number(possible.has(guess)) / length;
      let [uncertainty, afterNone, afterEarlier, afterLater] = [0, -hit, -hit, -hit];
      let groups = 0;
      for (let at = 0; at < length; at++) {
        const code = codes[left[at]! * stride + guess]!;
        if (sizes[code]!++ === 0) met[groups++] = code;
      }
      for (let group = 0; group < groups; group++) {
        const code = met[group]!;
        const size = sizes[code]!;
        sizes[code] = 0;
        uncertainty += logSizes[size]!;
        afterNone += none[size]!;
        afterEarlier += earlier[size]!;
        afterLater += later[size]!;
      }
      return { hit, uncertainty, afterNone, afterEarlier, afterLater };
    });
  });
}

/** The chance of finding every board's word in time, summed over which board this guess solves, if any. */
function chanceOf(effects: readonly Effect[], spare: number): number {
  let chance = spare > 0 ? effects.reduce((all, { afterNone }) => all * afterNone, 1) : 0;
  effects.forEach(({ hit }, solved) => {
    const others = (all: number, other: Effect, turn: number): number =>
      turn === solved ? all : all * (turn > solved ? other.afterEarlier : other.afterLater);
    if (hit > 0) chance += effects.reduce(others, hit);
  });
  return chance;
}

/** One guess for each board that stays open, and more where many words are left. */
function triesOf(effects: readonly Effect[], scoring: Scoring): number {
  // A later guess narrows every board at once, so the boards share what is left to find out.
  const scale = Math.log(NARROWING[scoring]) * Math.sqrt(effects.length);
  return effects.reduce((tries, { hit, uncertainty }) => tries + 1 - hit + uncertainty / scale, 1);
}

export function estimateOnBoards(question: WordQuestion): Advice {
  const { scoring, words, allowedCount, boards, tries, played, inOrder } = question;
  const spare = tries - boards.length;
  const byBoard = effectsOf(question);
  const outlooks = words.map((_, guess): Outlook => {
    const effects = byBoard.map((each) => each[guess]!);
    return {
      chance: spare < 0 ? 0 : Math.min(SAFE, chanceOf(effects, spare)),
      tries: triesOf(effects, scoring),
    };
  });
  // A word that is sure to solve a board must be played anyway, and the sooner the more it tells.
  const sure = (inOrder ? boards.slice(0, 1) : boards).filter((left) => left.length === 1).flat();
  const candidates = sure.length > 0 ? sure : [...words.keys()].slice(0, allowedCount);
  const pick = candidates.reduce((best, guess) =>
    isBetter(outlooks[guess]!, outlooks[best]!) ? guess : best,
  );
  const best = outlooks[pick]!;
  if (played === undefined || sure.includes(played)) return { pick, best, isExact: false };
  const own = outlooks[played]!;
  const wasted =
    own.chance < best.chance
      ? estimateOnBoards({ ...question, tries: tries - 1, played: undefined })
      : undefined;
  return { pick, best, played: own, wasted: wasted?.best.chance, isExact: false };
}
