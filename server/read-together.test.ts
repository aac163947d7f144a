import { setImmediate as nextTurn } from "node:timers/promises";
import { readTogether } from "./read-together";

test("a reading is shared only within one turn, and only while the file is unchanged", async () => {
  let count = 0;
  const read = readTogether(() => ++count);
  const stats = { ino: 1, size: 2, ctimeMs: 3 };
  expect([read("a", stats), read("a", stats), read("a", { ...stats, ctimeMs: 4 }), read("b", stats)]).toEqual(
    [1, 1, 2, 3],
  );
  await nextTurn();
  expect(read("a", stats)).toBe(4);
});
