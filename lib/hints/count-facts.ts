// What one or two rows of counts prove. It reads only their letters and scores.
import type { RowView } from "../games/view";
import type { Fact } from "./fact";

type Row = Pick<RowView, "keys" | "bulls" | "cows">;
type Finding = Omit<Fact, "rows">;

const rightIn = ({ bulls, cows }: Row): number => bulls + cows;
const distinct = (letters: readonly string[]): string[] => [...new Set(letters)];

function fromOneRow(row: Row): Finding[] {
  const right = rightIn(row);
  const letters = distinct(row.keys);
  if (right === row.keys.length) return [{ claim: { kind: "in", letters }, reason: { kind: "all", right } }];
  return letters.flatMap((letter): Finding[] => {
    const others = row.keys.filter((key) => key !== letter);
    return right > others.length
      ? [{ claim: { kind: "in", letters: [letter] }, reason: { kind: "repeated", right, others } }]
      : [];
  });
}

/** Pairs tiles off, since one copy of a letter in the other row says nothing of a second copy in this one. */
function splitBy(other: Row, { keys }: Row): { shared: string[]; own: string[] } {
  const isShared = (key: string, place: number): boolean => {
    const copies = other.keys.filter((each) => each === key).length;
    // A row that scored nothing rules out every copy.
    if (rightIn(other) === 0) return copies > 0;
    return keys.slice(0, place).filter((each) => each === key).length < copies;
  };
  return { shared: keys.filter(isShared), own: keys.filter((key, place) => !isShared(key, place)) };
}

function fromRightLetters(row: Row, other: Row): Finding[] {
  const right = rightIn(row);
  const { shared, own } = splitBy(other, row);
  // A row in which every tile scored needs no other.
  if (right === row.keys.length || own.length === 0 || right - rightIn(other) !== own.length) return [];
  const figures = { right, shared, own };
  const dropped = distinct(other.keys).filter((key) => !row.keys.includes(key));
  return [
    { claim: { kind: "in", letters: distinct(own) }, reason: { kind: "limited", ...figures } },
    { claim: { kind: "out", letters: dropped }, reason: { kind: "used-up", ...figures } },
  ];
}

function fromBulls(row: Row, other: Row): Finding[] {
  const bulls = row.keys.flatMap((letter, place) => (letter === other.keys[place] ? [] : { letter, place }));
  if (row.bulls - other.bulls !== bulls.length) return [];
  return [
    {
      claim: { kind: "placed", bulls },
      reason: { kind: "more-bulls", bulls: row.bulls, fewer: other.bulls },
    },
  ];
}

/** A place in which the rows differ holds a bull of one at most, and one in which they agree holds two or none. */
function fromSamePlaces(row: Row, other: Row): Finding[] {
  const same = row.keys.flatMap((letter, place) => (letter === other.keys[place] ? { letter, place } : []));
  const [bulls, differing] = [row.bulls + other.bulls, row.keys.length - same.length];
  if (bulls - differing <= 2 * (same.length - 1)) return [];
  return [{ claim: { kind: "placed", bulls: same }, reason: { kind: "same-bulls", bulls, differing } }];
}

function fromDisjointRows(row: Row, other: Row, alphabet: readonly string[]): Finding[] {
  const right = rightIn(row) + rightIn(other);
  if (right !== row.keys.length || row.keys.some((key) => other.keys.includes(key))) return [];
  if (rightIn(row) === 0 || rightIn(other) === 0) return [];
  const letters = alphabet.filter((key) => !row.keys.includes(key) && !other.keys.includes(key));
  return [{ claim: { kind: "out", letters }, reason: { kind: "disjoint", right } }];
}

/** The easiest kinds come first. A claim may be empty, and then every board shows it. */
export function countFacts(rows: readonly Row[], alphabet: readonly string[]): Fact[] {
  const fromPairs = (find: (row: Row, other: Row, isEarlier: boolean) => Finding[]): Fact[] =>
    rows.flatMap((row, first) =>
      rows.flatMap((other, second) =>
        first === second
          ? []
          : find(row, other, first < second).map((finding) => ({ ...finding, rows: [first, second] })),
      ),
    );
  return [
    ...rows.flatMap((row, index) => fromOneRow(row).map((finding) => ({ ...finding, rows: [index] }))),
    ...fromPairs(fromBulls),
    ...fromPairs(fromRightLetters),
    ...fromPairs((row, other, isEarlier) => (isEarlier ? fromSamePlaces(row, other) : [])),
    ...fromPairs((row, other, isEarlier) => (isEarlier ? fromDisjointRows(row, other, alphabet) : [])),
  ];
}
