// Keeps the list of the groups' packs current and posts their results, on every page of a member.
import { QueryObserver } from "@tanstack/react-query";
import { listen } from "@/browser/api/live";
import { finishedWords, loadGivenPacks, postPlays } from "@/browser/pack/given-packs";
import { store } from "@/browser/store/store";
import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import { PACK_TOPIC } from "@/lib/protocol/packs";
import { queryClient } from "../query/client";
import { refetchThrottled, RETRY_FOREVER } from "../query/live";

export function refreshGivenPacks(): void {
  refetchThrottled(["given-packs"]);
}

/** Returns the function that stops it. */
export function startPackPosting(player: string): () => void {
  let finished = finishedWords();

  async function post(): Promise<null> {
    for (const given of await loadGivenPacks(player)) await postPlays(given);
    return null;
  }

  const query = new QueryObserver(queryClient, {
    queryKey: ["given-packs", player],
    queryFn: post,
    ...RETRY_FOREVER,
  });
  const stops = [
    query.subscribe(() => {}),
    listen(PACK_TOPIC, refreshGivenPacks),
    listen(GROUP_TOPIC, (news) => (news as GroupNews | undefined)?.member ?? refreshGivenPacks()),
    store.subscribe(() => {
      const before = finished;
      finished = finishedWords();
      if (finished !== before) refreshGivenPacks();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
