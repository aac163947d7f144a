// Every answer's feedback to every guess, as small numbers in one array.

export type Keys = readonly string[];
export type Scoring = "counts" | "tiles";

export type FeedbackTable = {
  /** At `answer * stride + guess`. Two codes are equal exactly when the player sees the same. */
  codes: Uint8Array | Uint16Array | Uint32Array;
  /** The length of a row, padded to whole 32-bit words. */
  stride: number;
  /** Every code is below this. */
  codeCount: number;
};

export const MAX_LENGTH = 12;

/** Counts are `bulls × (length + 1) + cows`; tiles have a base-3 digit a place: miss, cow, bull. */
function countCodes(scoring: Scoring, length: number): number {
  return scoring === "tiles" ? 3 ** length : length * (length + 1) + 1;
}

export function bytesPerCode(scoring: Scoring, length: number): 1 | 2 | 4 {
  const count = countCodes(scoring, length);
  return count <= 2 ** 8 ? 1 : count <= 2 ** 16 ? 2 : 4;
}

/** What one letter adds to a code, given its places in the answer and in the guess as bit sets. */
function term(scoring: Scoring, length: number, inAnswer: number, inGuess: number): number {
  let unmatched = 0;
  for (let rest = inAnswer & ~inGuess; rest !== 0; rest &= rest - 1) unmatched++;
  let sum = 0;
  for (let place = 0, digit = 1; place < length; place++, digit *= 3) {
    if (((inGuess >> place) & 1) === 0) continue;
    if ((inAnswer >> place) & 1) sum += scoring === "tiles" ? 2 * digit : length + 1;
    else if (unmatched-- > 0) sum += scoring === "tiles" ? digit : 1;
  }
  return sum;
}

/** By letter, then by its set of places: the words that have it just there. */
function indexLetters(words: readonly Keys[]): Map<string, Map<number, number[]>> {
  const index = new Map<string, Map<number, number[]>>();
  words.forEach((keys, word) => {
    for (let first = 0; first < keys.length; first++) {
      const key = keys[first]!;
      if (keys.indexOf(key) < first) continue;
      let places = 0;
      for (let place = first; place < keys.length; place++) if (keys[place] === key) places |= 1 << place;
      let byPlaces = index.get(key);
      if (!byPlaces) index.set(key, (byPlaces = new Map()));
      const holders = byPlaces.get(places);
      if (holders) holders.push(word);
      else byPlaces.set(places, [word]);
    }
  });
  return index;
}

function addRow(target: Int32Array, start: number, row: Int32Array): void {
  for (let at = 0; at < row.length; at++) target[start + at] = (target[start + at]! + row[at]!) | 0;
}

/** A code is a sum over the answer's letters, and no sum overflows, so rows are added 32 bits at a time. */
export function buildFeedback(
  scoring: Scoring,
  answers: readonly Keys[],
  guesses: readonly Keys[],
): FeedbackTable {
  const length = answers[0]?.length ?? 0;
  const Codes = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[bytesPerCode(scoring, length)];
  const stride = Math.ceil(guesses.length / 4) * 4;
  const codes = new Codes(answers.length * stride);
  const row = new Codes(stride);
  const [packedCodes, packedRow] = [new Int32Array(codes.buffer), new Int32Array(row.buffer)];
  const guessIndex = indexLetters(guesses);
  for (const [key, answersByPlaces] of indexLetters(answers)) {
    row.fill(0);
    for (const [inAnswer, holders] of answersByPlaces) {
      for (const [inGuess, columns] of guessIndex.get(key) ?? []) {
        const value = term(scoring, length, inAnswer, inGuess);
        for (let at = 0; at < columns.length; at++) row[columns[at]!] = value;
      }
      for (const answer of holders) addRow(packedCodes, answer * packedRow.length, packedRow);
    }
  }
  return { codes, stride, codeCount: countCodes(scoring, length) };
}
