import { StandingSchema, type Standing } from "@/lib/groups/standing";
import { DeviceValue } from "../store/device-value";

export const standing = new DeviceValue("standing", StandingSchema);

export function changeStanding(change: (last: Standing) => Standing): void {
  const last = standing.read();
  if (last) standing.write(change(last));
}
