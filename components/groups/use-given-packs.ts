import { useCallback, useEffect, useRef, useState } from "react";
import { followGivenPacks } from "@/browser/pack/given-packs";
import type { Given } from "@/lib/protocol/packs";
import { useAccount } from "../site/use-account";

export type GivenPacks = { packs: Given[]; refresh: () => void };

/** The packs of the player's groups, kept live. It also posts their results, so its page must say `pack.watched`. */
export function useGivenPacks(): GivenPacks {
  const { player } = useAccount();
  const [loaded, setLoaded] = useState<{ player: string; packs: Given[] }>();
  const following = useRef<ReturnType<typeof followGivenPacks>>(undefined);
  useEffect(() => {
    if (!player) return;
    following.current = followGivenPacks((packs) => setLoaded({ player, packs }));
    return following.current.stop;
  }, [player]);
  const refresh = useCallback(() => following.current?.refresh(), []);
  return { packs: loaded && loaded.player === player ? loaded.packs : [], refresh };
}
