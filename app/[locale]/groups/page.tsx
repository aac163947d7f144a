import type { ReactNode } from "react";
import { BeforeReact } from "@/components/export/before-react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { GroupsScreen } from "@/components/groups/groups-screen";
import { GROUP_ROUTES } from "@/lib/protocol/groups";

export const generateMetadata = pageMetadata("groups", "group.title", "group.description");

/** For the link to another browser. */
const SYNC_STRINGS = ["sync.leaves", "sync.join", "sync.joinAsk", "sync.incomplete", "sync.gone"];
const RACE_STRINGS = ["race.startOne", "race.running", "race.join", "race.back", "race.full", "race.gone"];

export default async function GroupsPage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage
      locale={(await params).locale}
      groups={["api", "group", "import", "league", "pack", ...SYNC_STRINGS, ...RACE_STRINGS]}
    >
      <BeforeReact invitation={{ route: GROUP_ROUTES.readInvitation, field: "invitation", prefix: "#" }} />
      <GroupsScreen />
    </LanguagePage>
  );
}
