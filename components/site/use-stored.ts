import { useEffect, useState } from "react";
import { store } from "@/browser/store/store";

type Stored<Value> = { value?: Value; failed?: boolean };

/**
 * What a memoized loader reads from the store, read again after each change. The last value stays meanwhile, but
 * another loader's never shows.
 */
export function useStored<Value>(load: () => Value | Promise<Value>): Stored<Value> {
  const [settled, setSettled] = useState<Stored<Value> & { load: unknown }>();
  useEffect(() => {
    let isWanted = true;
    let isLoading = false;
    let isStale = false;
    // One load at a time: the changes that come during it are covered by one more.
    async function refresh(): Promise<void> {
      isStale = true;
      if (isLoading) return;
      isLoading = true;
      while (isStale && isWanted) {
        isStale = false;
        try {
          const value = await load();
          if (isWanted) setSettled({ load, value });
        } catch {
          if (isWanted) setSettled({ load, failed: true });
        }
      }
      isLoading = false;
    }
    const unsubscribe = store.subscribe(() => void refresh());
    void refresh();
    return () => {
      isWanted = false;
      unsubscribe();
    };
  }, [load]);
  return settled?.load === load ? settled : {};
}
