import { useEffect } from "react";
import { useAccount } from "./use-account";

/** Posts daily results to the player's groups. Somebody who is no player never fetches the code. */
export function usePosting(): void {
  const { player, reach } = useAccount();
  const isWanted = player !== undefined && reach === "up";
  useEffect(() => {
    if (!isWanted) return;
    // After a failed download the next page posts them.
    const started = import("@/browser/groups/posting").then(
      ({ startPosting }) => startPosting(),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, [isWanted, player]);
}
