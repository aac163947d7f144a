// The word lengths that a new language plays.
import { InputError } from "@/catalog/input-error";

export const LONGEST = 12;
const [SHORTEST, USUAL] = [2, 5];
/** More goals than this were not picked by hand, and only those of the daily length are kept. */
const HAND_PICKED = 5000;

const isOffered = (length: number): boolean =>
  Number.isInteger(length) && length >= SHORTEST && length <= LONGEST;

export function askedLength(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (isOffered(Number(text))) return Number(text);
  throw new InputError(`--length must be a number from ${SHORTEST} to ${LONGEST}, not "${text}".`);
}

/**
 * Five if there are 365 words of that length. Otherwise the nearest length with 365 in a dictionary, or the most
 * common length.
 */
function dailyLength(lengths: readonly number[], isDictionary: boolean): number {
  const counts = Array<number>(LONGEST + 1).fill(0);
  for (const length of lengths) if (isOffered(length)) counts[length] = (counts[length] ?? 0) + 1;
  const byNearness = [...counts.keys()].sort((a, b) => Math.abs(a - USUAL) - Math.abs(b - USUAL));
  return (
    (isDictionary ? byNearness : [USUAL]).find((length) => (counts[length] ?? 0) >= 365) ??
    byNearness.find((length) => counts[length] === Math.max(...counts)) ??
    USUAL
  );
}

/** From the number of tiles in each goal. A dictionary keeps one length, since its forms multiply with each. */
export function soughtLengths(
  tileCounts: readonly number[],
  asked: number | undefined,
  isDictionary: boolean,
): { length: number; sought: number[] } {
  const length = asked ?? dailyLength(tileCounts, isDictionary);
  const others = asked || isDictionary || tileCounts.length > HAND_PICKED ? [] : tileCounts.filter(isOffered);
  return { length, sought: [...new Set([length, ...others])].sort((a, b) => a - b) };
}
