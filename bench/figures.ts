export function percentile(values: readonly number[], share: number): number {
  return (
    [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measurement. They take turns, so that a busy moment slows them all alike. */
export async function interleaved(
  runs: number,
  measurements: readonly (() => Promise<number>)[],
): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median);
}

/** Makes the rows of a table of times, each with its ratio to the baseline. */
export function rowsAgainst(baseline: number): (name: string, time: number, target?: string) => string[] {
  return (name, time, target = "") => [name, time.toFixed(0), (time / baseline).toFixed(2), target];
}

/** Prints rows in aligned columns; the first row is the heading. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => String(cell).padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    );
}
