// Which lessons have been solved on this device.
import * as v from "valibot";
import { LESSON_KINDS } from "@/lib/lessons/lesson";
import { DeviceValue } from "../store/device-value";
import { reachMilestone } from "../streak/milestones";

/** The numbers of the lessons that were solved. */
export const lessonsDone = new DeviceValue("lessons", v.array(v.number()));

/** `id` is that of the lesson's board. */
export function markDone(lesson: number, id: string): void {
  const done = [...new Set([...(lessonsDone.read() ?? []), lesson])];
  lessonsDone.write(done);
  if (LESSON_KINDS.every((_, index) => done.includes(index + 1))) reachMilestone("lessons", id);
}
