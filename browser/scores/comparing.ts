import * as v from "valibot";
import { DeviceValue } from "../store/device-value";

/** Set while this browser compares its results with everybody's. It has the receipts of recent days, by slot. */
export const comparing = new DeviceValue(
  "comparing",
  v.array(v.object({ slot: v.string(), day: v.number(), receipt: v.number() })),
);
