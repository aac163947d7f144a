import { useEffect } from "react";
import { useStore } from "zustand";
import { store } from "@/browser/store/store";
import { useToday } from "./use-today";

/** Keeps the header's streak current. Its code comes late, and after a failed download the next change tries again. */
export function StreakRefresh(): null {
  const changes = useStore(store.changes);
  const today = useToday();
  useEffect(() => {
    import("@/browser/streak/refresh").then(
      ({ refreshKnownStreak }) => refreshKnownStreak(),
      () => {},
    );
  }, [changes, today]);
  return null;
}
