import { jest } from "@jest/globals";
import { Backoff, retryDelay } from "./backoff";

afterEach(() => jest.restoreAllMocks());

test.each([
  [0, [500, 1000, 2000, 2500, 2500]],
  [1, [1000, 2000, 4000, 5000, 5000]],
])("with a random %i, the delay doubles up to its limit and starts again after a reset", (random, delays) => {
  jest.spyOn(Math, "random").mockReturnValue(random);
  const backoff = new Backoff(1000, 5000);
  expect(delays.map(() => backoff.nextDelay())).toEqual(delays);
  backoff.reset();
  expect([backoff.nextDelay(), retryDelay(9999, 1000, 5000)]).toEqual([delays[0], delays[4]]);
});
