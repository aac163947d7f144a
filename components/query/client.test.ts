import { jest } from "@jest/globals";
import { onlineManager, QueryObserver } from "@tanstack/react-query";
import { queryClient, refetch } from "./client";
import { refetchThrottled, RETRY_FOREVER } from "./live";

const KEY = ["test"];
let stop;

/** A query whose fetches the test settles. */
function observe(options = {}) {
  const fetches = [];
  const queryFn = () => new Promise((resolve, reject) => fetches.push({ resolve, reject }));
  const observer = new QueryObserver(queryClient, { queryKey: KEY, queryFn, ...options });
  stop = observer.subscribe(() => {});
  return { fetches, result: () => observer.getCurrentResult() };
}

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

beforeEach(() => jest.useFakeTimers({ doNotFake: ["queueMicrotask"] }));
afterEach(async () => {
  stop();
  queryClient.clear();
  onlineManager.setOnline(true);
  await pass(1000);
  jest.useRealTimers();
});

test("changes during a fetch let it finish, and cost one more", async () => {
  const { fetches, result } = observe();
  for (const index of [0, 1]) {
    refetch(KEY);
    refetch(KEY);
    expect(fetches).toHaveLength(index + 1);
    fetches[index].resolve(index);
    await pass();
    expect([result().data, fetches.length]).toEqual([index, index + 2]);
  }
  fetches[2].resolve(2);
  await pass();
  expect([result().data, fetches.length]).toEqual([2, 3]);
});

test("a failure is retried, and a change ends the wait", async () => {
  const { fetches, result } = observe(RETRY_FOREVER);
  const error = new Error("down");
  fetches[0].reject(error);
  await pass(2000);
  fetches[1].reject(error);
  await pass();
  expect(result().failureReason).toBe(error);
  refetch(KEY);
  await pass();
  expect(fetches).toHaveLength(3);
  fetches[2].resolve("up");
  await pass(120_000);
  expect([fetches.length, result().data, result().failureReason]).toEqual([3, "up", null]);
});

test("a burst of events is fetched at its start and at its end", async () => {
  const queryFn = jest.fn(async () => "data");
  observe({ queryFn, initialData: "old", refetchOnMount: false });
  for (let event = 0; event < 10; event++) {
    refetchThrottled(KEY);
    await pass(10);
  }
  expect(queryFn).toHaveBeenCalledTimes(1);
  await pass(1000);
  expect(queryFn).toHaveBeenCalledTimes(2);
});

test("a query runs while the browser is offline", () => {
  onlineManager.setOnline(false);
  expect(observe().fetches).toHaveLength(1);
});
