import * as v from "valibot";
import { DeviceValue } from "../store/device-value";

/** The push reminder that this browser has asked for. The server's row is a copy of it. */
export const storedReminder = new DeviceValue(
  "reminder",
  v.object({
    time: v.string(),
    endpoint: v.string(),
    /** The device that the server last saw it from. */
    device: v.optional(v.string()),
    /** The state that the server was last told, to see whether it has changed. */
    told: v.string(),
  }),
);
