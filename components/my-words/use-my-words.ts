import { useMemo } from "react";
import { storedWords } from "@/browser/my-words/stored";
import type { MyWord } from "@/lib/my-words/my-word";
import { useSite } from "../site/site";
import { useStoreValue } from "../site/use-store-value";

const NONE: MyWord[] = [];

/** Those of every language, in the order in which they are due. */
export function useAllMyWords(): MyWord[] {
  return useStoreValue(storedWords, NONE);
}

/** Those of the page's language. */
export function useMyWords(): MyWord[] {
  const { locale } = useSite();
  const words = useAllMyWords();
  return useMemo(() => words.filter((word) => word.locale === locale), [words, locale]);
}
