// Keeps the event loop responsive. Slow synchronous steps are queued here, and run for one time slice in each turn.

const SLICE_MS = 8;

const waiting: (() => void)[] = [];
let sliceEnd: number | undefined;

function hasTime(): boolean {
  if (sliceEnd === undefined) {
    sliceEnd = performance.now() + SLICE_MS;
    // If the slice was used up, timers and sockets get a whole turn before the next one.
    setImmediate(() => (hasTime() ? nextSlice() : setImmediate(nextSlice)));
  }
  return performance.now() < sliceEnd;
}

function nextSlice(): void {
  sliceEnd = undefined;
  while (waiting.length > 0 && hasTime()) waiting.shift()?.();
}

/** Runs the step at once if the slice has time left and nobody waits, and otherwise in a later one. */
export function whenFree<Result>(step: () => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    function run(): void {
      try {
        resolve(step());
      } catch (error) {
        reject(error);
      }
    }
    if (waiting.length === 0 && hasTime()) run();
    else waiting.push(run);
  });
}

/** Like `map`, but it lets other work go first whenever a slice is over. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  step: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length)
    await whenFree(() => {
      do results.push(step(items[results.length] as Item));
      while (results.length < items.length && hasTime());
    });
  return results;
}
