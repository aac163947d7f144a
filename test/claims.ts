import type { Claim } from "@/lib/hints/fact";

/** Whether a hint's claim is true of the word with these letters. */
export function isTrueOf(keys: readonly string[], claim: Claim): boolean {
  return claim.kind === "placed"
    ? claim.bulls.every(({ letter, place }) => keys[place] === letter)
    : claim.letters.every((letter) => keys.includes(letter) === (claim.kind === "in"));
}
