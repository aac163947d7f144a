import { accountSnapshot } from "@/browser/api/account-snapshot";
import { givenPacks } from "@/browser/pack/given-packs";
import type { Given } from "@/lib/protocol/packs";
import { refreshGivenPacks } from "../site/pack-posting";
import { useDeviceValue } from "../site/use-device-value";

export type GivenPacks = { packs: Given[]; refresh: () => void };

/** The packs of the player's groups, kept live. While the server is unreachable, the last ones stay. */
export function useGivenPacks(): GivenPacks {
  const last = useDeviceValue(givenPacks);
  const player = useDeviceValue(accountSnapshot)?.player;
  return { packs: last && last.player === player ? last.packs : [], refresh: refreshGivenPacks };
}
