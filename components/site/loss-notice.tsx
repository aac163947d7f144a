import type { ReactNode } from "react";
import { accountSnapshot } from "@/browser/api/account-snapshot";
import { hasLoss } from "@/lib/groups/account-snapshot";
import { onDemand } from "../ui/on-demand";
import { useDeviceValue } from "./use-device-value";

const Losses = onDemand(async () => (await import("./losses")).Losses);

/** Says that sync or a group has been taken away, until it is closed. The sync page has its own notice for sync. */
export function LossNotice({ page, isOverGame }: { page?: string; isOverGame?: boolean }): ReactNode {
  const last = useDeviceValue(accountSnapshot);
  const shown = last && page === "sync" ? { ...last, lostSync: undefined, isForgotten: false } : last;
  return shown && hasLoss(shown) && <Losses snapshot={shown} isOverGame={isOverGame} />;
}
