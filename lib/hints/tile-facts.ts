// What one or two rows of marked tiles prove beyond their marks: the place of a cow that has only one left.
import type { RowView } from "../games/view";
import type { Fact } from "./fact";

/** `cited` starts with the row in which the letter is a cow. */
function lastPlace(letter: string, rows: readonly RowView[], cited: number[]): Fact[] {
  const [own, other] = cited.map((row) => rows[row]);
  if (!own) return [];
  const both = other ? [own, other] : [own];
  const places = [...own.keys.keys()];
  const isBull = ({ tiles }: RowView, place: number): boolean => tiles[place]?.mark === "bull";
  const tried = places.filter((place) =>
    both.some((row) => row.keys[place] === letter && !isBull(row, place)),
  );
  // The other row's bull of the same letter may be the very copy that this row's cow stands for.
  const isTaken = (place: number): boolean =>
    both.some((row) => isBull(row, place) && (row === own || row.keys[place] !== letter));
  const untried = places.filter((place) => !tried.includes(place));
  const [place, another] = untried.filter((each) => !isTaken(each));
  const taken = untried.filter(isTaken);
  // The wording needs a taken place. Two rows hardly ever try a letter in all the others.
  if (place === undefined || another !== undefined || taken.length === 0) return [];
  return [
    {
      claim: { kind: "placed", bulls: [{ letter, place }] },
      reason: { kind: "last-place", tried, taken },
      rows: cited,
    },
  ];
}

/** A second row is cited only where no row is enough by itself. */
export function tileFacts(rows: readonly RowView[]): Fact[] {
  const cows = rows.flatMap(({ keys, tiles }, row) =>
    [...new Set(keys.filter((_, place) => tiles[place]?.mark === "cow"))].map((letter) => ({ letter, row })),
  );
  const fromOne = cows.flatMap(({ letter, row }) => lastPlace(letter, rows, [row]));
  const fromTwo = cows.flatMap(({ letter, row }) =>
    rows.flatMap((_, other) => (other === row ? [] : lastPlace(letter, rows, [row, other]))),
  );
  const known = fromOne.map(({ claim }) => JSON.stringify(claim));
  return [...fromOne, ...fromTwo.filter(({ claim }) => !known.includes(JSON.stringify(claim)))];
}
