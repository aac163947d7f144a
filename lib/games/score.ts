// Bulls and cows, on scoring keys. Bulls are matched first; then, in reading order, a letter is a cow
// while the answer still has an unmatched copy of it.

export type Mark = "bull" | "cow" | "miss";
export type Counts = { bulls: number; cows: number };
export type Score = Counts & { marks: readonly Mark[] };

export function score(answer: readonly string[], guess: readonly string[]): Score {
  const unmatched = answer.filter((key, place) => key !== guess[place]);
  const marks = guess.map((key, place): Mark => {
    if (key === answer[place]) return "bull";
    const copy = unmatched.indexOf(key);
    if (copy < 0) return "miss";
    unmatched.splice(copy, 1);
    return "cow";
  });
  const count = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  return { bulls: count("bull"), cows: count("cow"), marks };
}

/** A score's marks as `b`, `c` and `-`. */
export function makePattern({ marks }: Score): string {
  return marks.map((mark) => (mark === "miss" ? "-" : mark.charAt(0))).join("");
}

/** Each key's best mark over all rows. It is a miss only if a row has missed with every copy of it. */
export function bestMarks(
  rows: readonly { keys: readonly string[] }[],
  marks: readonly (readonly (Mark | undefined)[])[],
): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const wanted of ["miss", "cow", "bull"] as const) {
    rows.forEach(({ keys }, row) => {
      for (const key of keys) {
        const copies = keys.flatMap((other, place) => (other === key ? [marks[row]?.[place]] : []));
        if (wanted === "miss" ? copies.every((mark) => mark === wanted) : copies.includes(wanted))
          best.set(key, wanted);
      }
    });
  }
  return best;
}
