import { useQuery, type QueryKey } from "@tanstack/react-query";
import { store } from "@/browser/store/store";
import { queryClient, refetch } from "./client";

store.subscribe(() => refetch(["stored"]));

/** What `load` reads from the store, read again after each change. `key` names the loader and its arguments. */
export function useStored<Value>(
  key: QueryKey,
  load: () => Value | Promise<Value>,
): { value?: Value; failed?: boolean } {
  const { data, isSuccess, isFetched } = useQuery(
    { queryKey: ["stored", ...key], queryFn: load },
    queryClient,
  );
  return isSuccess ? { value: data } : { failed: isFetched };
}
