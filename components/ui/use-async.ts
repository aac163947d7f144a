import { useEffect, useState } from "react";

/** What a memoized function resolves to. Nothing while it runs, so an earlier function's value never shows. */
export function useAsync<Value>(load: () => Promise<Value>): { value?: Value; failed?: boolean } {
  const [settled, setSettled] = useState<{ load: unknown; value?: Value; failed?: boolean }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setSettled({ load, value }),
      () => wanted && setSettled({ load, failed: true }),
    );
    return () => void (wanted = false);
  }, [load]);
  return settled?.load === load ? settled : {};
}
