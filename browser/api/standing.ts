import { AccountSnapshotSchema, type AccountSnapshot } from "@/lib/groups/account-snapshot";
import { DeviceValue } from "../store/device-value";

export const standing = new DeviceValue("standing", AccountSnapshotSchema);

export function changeStanding(change: (last: AccountSnapshot) => AccountSnapshot): void {
  const last = standing.read();
  if (last) standing.write(change(last));
}
