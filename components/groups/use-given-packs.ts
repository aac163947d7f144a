import { useQuery, type QueryFunctionContext } from "@tanstack/react-query";
import { useEffect } from "react";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { countUnposted, postPlays } from "@/browser/pack/given-packs";
import { store } from "@/browser/store/store";
import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import { PACK_ROUTES, PACK_TOPIC, type Given } from "@/lib/protocol/packs";
import { queryClient } from "../query/client";
import { refetchThrottled, RETRY_FOREVER } from "../query/live";
import { useAccount } from "../site/use-account";

export type GivenPacks = { packs: Given[]; refresh: () => void };

type Loaded = { packs: Given[]; unposted: number };

const refresh = (): void => refetchThrottled(["given-packs"]);

async function loadAndPost({ queryKey }: QueryFunctionContext): Promise<Loaded> {
  const { packs } = await call(PACK_ROUTES.listGiven, {});
  const loaded = { packs, unposted: countUnposted(packs) };
  // The packs show even if posting fails.
  queryClient.setQueryData(queryKey, loaded);
  for (const given of packs) await postPlays(given);
  return loaded;
}

/** The packs of the player's groups, kept live. It also posts their results, so its page must say `pack.watched`. */
export function useGivenPacks(): GivenPacks {
  const { player } = useAccount();
  const { data } = useQuery(
    {
      queryKey: ["given-packs", player],
      queryFn: loadAndPost,
      enabled: player !== undefined,
      ...RETRY_FOREVER,
    },
    queryClient,
  );
  useEffect(() => {
    if (!player) return;
    const stops = [
      listen(PACK_TOPIC, refresh),
      listen(GROUP_TOPIC, (news) => (news as GroupNews | undefined)?.member ?? refresh()),
      store.subscribe(() => {
        const loaded = queryClient.getQueryData<Loaded>(["given-packs", player]);
        if (loaded && countUnposted(loaded.packs) !== loaded.unposted) refresh();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [player]);
  return { packs: data?.packs ?? [], refresh };
}
