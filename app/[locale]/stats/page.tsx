import type { ReactNode } from "react";
import { pageMetadata } from "@/components/export/metadata";
import { StatsScreen } from "@/components/history/stats-screen";

export const generateMetadata = pageMetadata("stats", "stats.title", "stats.description");

export default function StatsPage(): ReactNode {
  return <StatsScreen />;
}
