// What follows the `#` on the page of packs.

const MARKS = { play: "p", edit: "e", short: "s", given: "g" };

type Kind = keyof typeof MARKS;

/** `rest` may end in whatever a chat has added. */
export type PackAddress = { kind: Kind; rest: string };

export function fragmentFor(kind: Kind, rest: string): string {
  return `#${MARKS[kind]}=${rest}`;
}

/** Accepts `%3d` for `=`, as some mail programs' link checkers write it. */
export function parseFragment(fragment: string): PackAddress | undefined {
  const [start = "", mark] = /^#(\w)(?:=|%3d|$)/i.exec(fragment) ?? [];
  const kind = (Object.keys(MARKS) as Kind[]).find((each) => MARKS[each] === mark);
  return kind && { kind, rest: fragment.slice(start.length) };
}
