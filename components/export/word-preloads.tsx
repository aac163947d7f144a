import type { ReactNode } from "react";
import { dataFileName, pathTo } from "@/browser/site/paths";
import { siteDataOf } from "./data-files";

type Props = { locale: string; daily: boolean; goals: boolean };

/** Preload links for the first file of the daily length's words, and for the goals of every length. */
export function WordPreloads({ locale, daily, goals }: Props): ReactNode {
  const { settings, sets } = siteDataOf(locale);
  return [...(daily ? [`words-${settings.length}`] : []), ...(goals ? ["goals"] : [])].map((set) => (
    <link
      key={set}
      rel="preload"
      as="fetch"
      href={pathTo(locale, "data", dataFileName(set, sets[set]?.hash ?? "", 0))}
      crossOrigin="anonymous"
    />
  ));
}
