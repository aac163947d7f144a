import { accountSnapshot } from "@/browser/api/account-snapshot";
import { givenPacks } from "@/browser/pack/given-packs";
import type { Given } from "@/lib/protocol/packs";
import { useDeviceValue } from "../site/use-device-value";

/** The packs of the player's groups, kept live. While the server is unreachable, the last ones stay. */
export function useGivenPacks(): Given[] {
  const last = useDeviceValue(givenPacks);
  const player = useDeviceValue(accountSnapshot)?.player;
  return last && last.player === player ? last.packs : [];
}
