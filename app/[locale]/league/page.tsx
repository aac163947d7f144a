import type { ReactNode } from "react";
import { pageMetadata } from "@/components/export/metadata";
import { LeagueScreen } from "@/components/league/league-screen";

export const generateMetadata = pageMetadata("league", "league.title", "league.description");

export default function LeaguePage(): ReactNode {
  return <LeagueScreen />;
}
