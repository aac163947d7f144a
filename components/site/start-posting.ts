// Posts daily results and those of packs whenever the server may lack some, and retries until it has them.
import { QueryObserver } from "@tanstack/react-query";
import { listen } from "@/browser/api/live";
import { finishedGames, postResults, readHeldResults } from "@/browser/groups/posting";
import { givenPacks } from "@/browser/pack/given-packs";
import { store } from "@/browser/store/store";
import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import { queryClient } from "../query/client";
import { RETRY_FOREVER } from "../query/live";
import { startPackPosting } from "./pack-posting";
import { postSoon } from "./post-soon";

/** Returns the function that stops it. */
export function startPosting(player: string): () => void {
  let stopListening: (() => void) | undefined;
  let stopPacks: (() => void) | undefined;
  let finished = finishedGames();

  /** A stream that reopens may come from a server that was restored from an older backup. */
  function listenIf(isMember: boolean): void {
    if (isMember)
      stopListening ??= listen(GROUP_TOPIC, (news) => (news as GroupNews | undefined)?.member ?? postSoon());
    else stopListening = void stopListening?.();
    if (isMember) stopPacks ??= startPackPosting(player);
    else stopPacks = void stopPacks?.();
  }

  async function post({ signal }: { signal: AbortSignal }): Promise<null> {
    const held = await readHeldResults(player);
    if (signal.aborted) return null;
    listenIf(held.firstDay !== undefined);
    if (held.firstDay === undefined) givenPacks.write(undefined);
    await postResults(held);
    return null;
  }

  const query = new QueryObserver(queryClient, {
    queryKey: ["posting", player],
    queryFn: post,
    ...RETRY_FOREVER,
  });
  const stopQuery = query.subscribe(() => {});
  const unsubscribe = store.subscribe(() => {
    const before = finished;
    finished = finishedGames();
    if (finished !== before) postSoon();
  });
  addEventListener("online", postSoon);
  return () => {
    stopQuery();
    unsubscribe();
    removeEventListener("online", postSoon);
    listenIf(false);
  };
}
