import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { LeagueScreen } from "../../_league/league-screen";

export const generateMetadata = pageMetadata("league", "league.title", "league.description");

export default function LeaguePage(): ReactNode {
  return <LeagueScreen />;
}
