import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { StatsScreen } from "../../_stats/stats-screen";

export const generateMetadata = pageMetadata("stats", "stats.title", "stats.description");

export default function StatsPage(): ReactNode {
  return <StatsScreen />;
}
