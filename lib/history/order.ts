// Choosing between two values in the same way on every device, ties included.

function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

function sortFields(_: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(byName)) : value;
}

/** The same text for equal JSON, whatever the order of its fields. Empty for `undefined`. */
export function canonical(json: unknown): string {
  return JSON.stringify(json, typeof json === "object" ? sortFields : undefined) ?? "";
}

/** Compares the ranks number by number, and breaks a tie by the JSON text. */
export function greater<Value>(a: Value, b: Value, rankOf: (value: Value) => number[] = () => []): Value {
  const theirs = rankOf(b);
  const lead = rankOf(a)
    .map((rank, index) => rank - (theirs[index] ?? 0))
    .find((difference) => difference !== 0);
  if (lead !== undefined) return lead > 0 ? a : b;
  return canonical(a) >= canonical(b) ? a : b;
}
