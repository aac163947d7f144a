import { useEffect, useState, useSyncExternalStore, type ComponentType, type ReactNode } from "react";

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
  // Not a query: that would put the library into the code of every game's page.
  const [Panel, setPanel] = useState<ComponentType>();
  useEffect(() => {
    if (!hasRoom) return;
    import("./day-panel").then(
      ({ DayPanel }) => setPanel(() => DayPanel),
      () => {},
    );
  }, [hasRoom]);
  return hasRoom && Panel && <Panel />;
}
