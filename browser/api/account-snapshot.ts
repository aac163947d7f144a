import { AccountSnapshotSchema, type AccountSnapshot } from "@/lib/groups/account-snapshot";
import { DeviceValue } from "../store/device-value";

export const accountSnapshot = new DeviceValue("standing", AccountSnapshotSchema);

export function updateSnapshot(change: (last: AccountSnapshot) => AccountSnapshot): void {
  const last = accountSnapshot.read();
  if (last) accountSnapshot.write(change(last));
}
