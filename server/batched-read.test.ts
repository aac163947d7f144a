import { setImmediate as nextTurn } from "node:timers/promises";
import { batchedRead } from "./batched-read";

test("a file read is cached for one turn of the event loop only", async () => {
  let count = 0;
  const read = batchedRead(() => ++count);
  expect([read("a"), read("a"), read("b")]).toEqual([1, 1, 2]);
  await nextTurn();
  expect(read("a")).toBe(3);
});
