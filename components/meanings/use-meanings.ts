import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { loadMeanings, type Meaning } from "@/browser/words/meanings";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";

/** Undefined while the meanings load. What has failed is tried again when the connection returns. */
export function useLoadedMeanings(
  spellings: readonly string[],
): Awaited<ReturnType<typeof loadMeanings>> | undefined {
  const site = useSite();
  const queryKey = ["meanings", site.ui, spellings];
  const queryFn = (): ReturnType<typeof loadMeanings> => loadMeanings(site, site.ui, spellings);
  const { data, refetch } = useQuery({ queryKey, queryFn }, queryClient);
  useEffect(() => {
    const retry = (): void => void refetch();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [refetch]);
  return data;
}

export function useMeanings(spellings: readonly string[]): Map<string, Meaning> | undefined {
  return useLoadedMeanings(spellings)?.meanings;
}
