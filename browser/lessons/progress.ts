// Which lessons have been solved on this device.
import * as v from "valibot";
import { DeviceValue } from "../store/device-value";

/** The numbers of the lessons that were solved. */
export const lessonsDone = new DeviceValue("lessons", v.array(v.number()));

export function markDone(lesson: number): void {
  lessonsDone.write([...new Set([...(lessonsDone.read() ?? []), lesson])]);
}
