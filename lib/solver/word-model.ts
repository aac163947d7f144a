// The games of words, as the planner needs them. Words are numbers here, and guess `i` is answer `i`.
import type { FeedbackTable } from "./engine/feedback";
import type { Model, Value } from "./planner";

/** A sorted list of answers. Two boards' lists are equal or disjoint, since both saw every guess. */
type Words = readonly number[];

export type Position = {
  /** The boards that are not yet solved. */
  boards: readonly Words[];
  tries: number;
  /** The guesses that are allowed and may still tell something. Most positions never need them. */
  guesses: () => Words;
};

export type HardRules = {
  /** Whether only the first open board can be solved. */
  inOrder?: boolean;
  /** Whether a guess may follow an earlier one, given the answer. It goes by their feedback to the earlier alone. */
  mayFollow?: (answer: number, earlier: number, guess: number) => boolean;
};

/** What a position costs beside the codes that it reads, in the planner's steps. */
const OVERHEAD = 250;

/** The ways to give each board a word of its own. */
export function countAnswers(boards: readonly Words[]): number {
  let count = 1;
  boards.forEach((words, board) => {
    let free = words.length;
    for (let other = 0; other < board; other++) if (boards[other]![0] === words[0]) free--;
    count *= Math.max(0, free);
  });
  return count;
}

function once(find: () => Words): () => Words {
  let found: Words | undefined;
  return () => (found ??= find());
}

export class WordModel implements Model<Position> {
  work = 0;
  /** By code: the size of its group, and the group's number. */
  private readonly sizes: Int32Array;
  private readonly numbers: Int32Array;

  /** `suggest` gives a first guess for one board. With `mayFollow`, the feedback needs a row for every guess. */
  constructor(
    private readonly feedback: FeedbackTable,
    private readonly rules: HardRules,
    private readonly suggest?: (words: Words) => number,
  ) {
    this.sizes = new Int32Array(feedback.codeCount);
    this.numbers = new Int32Array(feedback.codeCount);
  }

  answers({ boards }: Position): number {
    return countAnswers(boards);
  }

  bound({ boards, tries }: Position): Value {
    const answers = countAnswers(boards);
    const open = boards.length;
    if (tries < open) return { wins: 0, tries: answers * tries, isExact: true };
    if (answers === 1) return { wins: 1, tries: open, isExact: true };
    // The answers in which the next guess can solve a board. All others need a spare try.
    let hits = 0;
    const due = this.due(boards);
    for (const words of due) {
      let sharing = 0;
      for (const other of due) if (other[0] === words[0]) sharing++;
      hits = Math.max(hits, (answers * sharing) / words.length);
    }
    if (tries === open) return { wins: hits, tries: answers * open, isExact: open === 1 };
    return { wins: answers, tries: answers * (open + 1) - hits, isExact: open === 1 && answers === 2 };
  }

  key({ boards, tries, guesses }: Position): string {
    const lists = this.rules.mayFollow ? [...boards, guesses()] : boards;
    const names = lists.map((words) => String.fromCharCode(...words));
    const isOrdered = this.rules.inOrder || this.rules.mayFollow;
    return `${tries} ${(isOrdered ? names : names.sort()).join("\uffff")}`;
  }

  *moves(position: Position): Generator<number> {
    const { boards, tries } = position;
    const due = this.due(boards);
    // A word that is sure to solve a board must be played anyway, and the sooner the more it tells.
    const sure = due.find((words) => words.length === 1);
    if (sure) return yield sure[0]!;
    const members = [...new Set(due.flat())];
    if (tries === boards.length) return yield* this.ranked(position, members);

    const first = tries > 2 && this.suggest ? this.suggest(boards[0]!) : this.perfectGuess(position, members);
    if (first !== undefined) yield first;
    const guesses = this.ranked(position, new Set([...boards.flat(), ...position.guesses()]));
    if (!this.rules.mayFollow) position.guesses = () => guesses;
    // With two tries a guess wins one word of each group, so the ranking is exact.
    yield* boards.length === 1 && tries === 2
      ? guesses.slice(0, 1)
      : guesses.filter((guess) => guess !== first);
  }

  after(position: Position, guess: number): { next: Position[]; spent: number } {
    const { boards, tries } = position;
    let endings: Words[][] = [[]];
    for (const words of boards) {
      const groups = [...this.split(words, guess).values()];
      endings = endings.flatMap((ending) => groups.map((group) => [...ending, group]));
    }
    const classes = this.rules.mayFollow && this.split(position.guesses(), guess);
    const next = endings
      .filter((ending) => countAnswers(ending) > 0)
      .map((ending) => ({
        boards: ending.filter(([first], board) => first !== guess || (this.rules.inOrder && board > 0)),
        tries: tries - 1,
        guesses: classes ? once(() => this.allowed(classes, ending[0]![0]!, guess)) : position.guesses,
      }));
    this.work += OVERHEAD * endings.length * boards.length;
    return { next, spent: countAnswers(boards) };
  }

  private due(boards: readonly Words[]): readonly Words[] {
    return this.rules.inOrder ? boards.slice(0, 1) : boards;
  }

  private split(words: Words, guess: number): Map<number, number[]> {
    const { codes, stride } = this.feedback;
    const groups = new Map<number, number[]>();
    for (const word of words) {
      const code = codes[word * stride + guess]!;
      const group = groups.get(code);
      if (group) group.push(word);
      else groups.set(code, [word]);
    }
    this.work += 5 * words.length;
    return groups;
  }

  private allowed(classes: Map<number, Words>, answer: number, earlier: number): Words {
    const allowed: number[] = [];
    for (const words of classes.values())
      if (this.rules.mayFollow?.(answer, earlier, words[0]!)) allowed.push(...words);
    this.work += 30 * classes.size + 10 * allowed.length;
    return allowed.sort((a, b) => a - b);
  }

  /** A possible answer that tells all the words of every board apart. Finding one saves ranking the others. */
  private perfectGuess({ boards }: Position, members: Words): number | undefined {
    return members
      .slice(0, 12)
      .find((guess) => boards.every((words) => this.split(words, guess).size === words.length));
  }

  /** The guesses, best first. Of those that split the boards alike one is kept, unless a hard rule tells them apart. */
  private ranked({ boards, tries }: Position, candidates: Iterable<number>): Words {
    const { sizes, numbers } = this;
    const { codes, stride } = this.feedback;
    const members = new Set(boards.flat());
    const due = this.due(boards);
    const shapes = new Set<number>();
    const rated: { guess: number; cost: number }[] = [];
    for (const guess of candidates) {
      let [groups, shape, uncertainty] = [0, 0, 0];
      for (const words of boards) {
        let pairs = 0;
        for (let at = 0; at < words.length; at++) {
          const code = codes[words[at]! * stride + guess]!;
          const size = sizes[code]!++;
          if (size === 0) numbers[code] = ++groups;
          pairs += size;
          shape = Math.imul(shape ^ (shape >>> 15) ^ numbers[code]!, 0x2c1b3c6d);
        }
        for (let at = 0; at < words.length; at++) sizes[codes[words[at]! * stride + guess]!] = 0;
        uncertainty += Math.log(1 + (2 * pairs) / words.length);
        this.work += 2 * words.length + 10;
      }
      const isMember = members.has(guess);
      if (!isMember && (groups === boards.length || (!this.rules.mayFollow && shapes.has(shape >> 1))))
        continue;
      shapes.add(shape >> 1);
      const hit = isMember
        ? due.reduce((sum, words) => sum + Number(words.includes(guess)) / words.length, 0)
        : 0;
      const isLast = boards.length === 1 && tries === 2;
      rated.push({ guess, cost: (isLast ? -groups : uncertainty / 2 - groups / members.size) - hit });
    }
    this.work += 30 * rated.length;
    return rated.sort((a, b) => a.cost - b.cost).map(({ guess }) => guess);
  }
}
