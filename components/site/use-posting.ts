import { useEffect } from "react";
import { useAccount } from "./use-account";

/** Posts results to the player's groups. A browser without a player never fetches the code. */
export function usePosting(): void {
  const { player, reach } = useAccount();
  const isUp = reach === "up";
  useEffect(() => {
    if (!player || !isUp) return;
    // After a failed download the next page posts them.
    const started = import("./start-posting").then(
      ({ startPosting }) => startPosting(player),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, [isUp, player]);
}
