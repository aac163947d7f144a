import { mkdirSync, utimesSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { inCheckout } from "./checkout.js";
import { doOnce } from "./lock.js";

const name = `test-${process.pid}`;

/** Asks for one job several times at once, and counts how often it is done. */
async function runsAmong(askers: number): Promise<number> {
  let runs = 0;
  const job = async () => {
    await nextTurn();
    runs += 1;
  };
  await Promise.all(Array.from({ length: askers }, () => doOnce(name, () => runs > 0, job)));
  return runs;
}

test("a job that several ask for at once is done once", async () => {
  expect(await runsAmong(4)).toBe(1);
});

test("a lock left by a crash is taken over", async () => {
  const lock = inCheckout("node_modules", ".cache", "wordherd", `${name}.lock`);
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 0, 0);
  expect(await runsAmong(1)).toBe(1);
});
