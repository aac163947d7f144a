import { accountSnapshot } from "@/browser/api/account-snapshot";
import { shortLinks } from "@/browser/pack/short-links";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { useSyncOn } from "../site/use-sync-on";

type OnServer = { isSynced: boolean; isPlayer: boolean; hasLinks: boolean };

/** What the server has from this browser. While it is out of reach, what it had last. */
export function useOnServer(): OnServer {
  const { reach, player } = useAccount();
  const last = useDeviceValue(accountSnapshot);
  const links = useDeviceValue(shortLinks);
  return {
    isSynced: useSyncOn(),
    isPlayer: reach !== "static" && (player ?? last?.player) !== undefined,
    hasLinks: reach !== "static" && links !== undefined,
  };
}
