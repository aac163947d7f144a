import { useCallback, useSyncExternalStore, type ReactNode } from "react";
import { useAsync } from "../ui/use-async";

/** On a lower screen the keyboard stands beside the board, and leaves no margin. */
const HAS_ROOM = "(min-width: 64rem) and (min-height: 30.01rem)";

function watchRoom(onChange: () => void): () => void {
  const query = matchMedia(HAS_ROOM);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** The day's games beside the board. A phone never fetches them, and a failed download is worth no message. */
export function DayBeside(): ReactNode {
  const hasRoom = useSyncExternalStore(
    watchRoom,
    () => matchMedia(HAS_ROOM).matches,
    () => false,
  );
  const { value: Panel } = useAsync(
    useCallback(async () => (hasRoom ? (await import("./day-panel")).DayPanel : undefined), [hasRoom]),
  );
  return hasRoom && Panel && <Panel />;
}
