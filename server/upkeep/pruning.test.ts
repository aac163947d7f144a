import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { startApi, type TestApi } from "@/test/api";
import { joining, startSync } from "@/test/sync";
import { findUnused } from "./pruning";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

test("a player with two recovery links counts once", async () => {
  const [phone, laptop] = [api.visitor(), api.visitor()];
  for (const device of [phone, laptop]) {
    await startSync(device);
    await device.call(DEVICE_ROUTES.recovery, {});
  }
  await laptop.call(DEVICE_ROUTES.join, { ...joining((await startSync(phone)).secret), keepsDevices: true });
  const { players, recoverable } = await findUnused(api.db, api.now + 1);
  expect([players.length, recoverable]).toEqual([1, 1]);
});
