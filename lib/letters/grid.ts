/** Keys in as few rows of even length as the width allows. */
export function grid(keys: readonly string[], width = 10): string[][] {
  const size = Math.ceil(keys.length / Math.ceil(keys.length / width));
  return Array.from({ length: Math.ceil(keys.length / size) || 0 }, (_, row) =>
    keys.slice(row * size, (row + 1) * size),
  );
}
