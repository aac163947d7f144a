import { Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Group } from "@/lib/protocol/groups";
import { DayScores } from "./day-scores";
import { LatestPacks, MorePacks } from "./group-packs";
import { GroupTable } from "./group-table";
import { GuessesDialog } from "./guesses-dialog";
import { InvitationCard } from "./invitation-card";
import { MembersDialog } from "./members-dialog";
import { useGivenPacks } from "./use-given-packs";
import { SITE } from "@/lib/site/identity";
import { tabKeyOf } from "@/lib/games/definitions";

type Props = { group: Group; today: number; onChange: () => void; children: ReactNode };

/** One group: the day, the table and the invitation. Children follow the invitation. */
export function GroupView({ group, today, onChange, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string>();
  const [showsMembers, setShowsMembers] = useState(false);
  const packs = useGivenPacks().packs.filter((pack) => pack.group === group.id);
  const member = group.members.find(({ id }) => id === chosen);
  const invitation = group.you === group.owner && <InvitationCard group={group} onChange={onChange} />;
  // Until a second member joins, the invitation comes first.
  const isAlone = group.members.length === 1;
  return (
    <>
      <div className="flex flex-col gap-6 *:flex *:min-w-0 *:flex-col *:gap-3 md:flex-row">
        <div className="md:flex-3">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <h2 className="min-w-0 overflow-hidden text-xl font-bold wrap-anywhere">
              <bdi>{group.title}</bdi>
            </h2>
            <button className="button min-h-9 px-3 text-sm" onClick={() => setShowsMembers(true)}>
              <Users size={16} className="shrink-0" /> {t("group.members")}
            </button>
          </div>
          <LatestPacks group={group} packs={packs} />
          {isAlone && invitation}
          <section className="card px-3 py-2">
            <div className="flex flex-wrap items-baseline justify-between gap-x-3 py-1">
              <h3 className="font-bold">{t("today.title")}</h3>
              <p aria-hidden className="text-muted text-xs">
                {SITE.games.map((game) => t(tabKeyOf(game))).join(" · ")}
              </p>
            </div>
            <DayScores group={group} onChoose={({ id }) => setChosen(id)} />
            <p className="text-muted py-1 text-xs">
              {group.members.some(({ results }) => results.length > 0) && `${t("group.guesses")} `}
              {t("group.counted")}
            </p>
          </section>
          <GroupTable group={group} today={today} />
        </div>
        <div className="md:flex-2">
          <MorePacks group={group} packs={packs} />
          {!isAlone && invitation}
          {children}
        </div>
      </div>
      {member && (
        <GuessesDialog groupId={group.id} member={member} day={today} onClose={() => setChosen(undefined)} />
      )}
      {showsMembers && (
        <MembersDialog group={group} onChange={onChange} onClose={() => setShowsMembers(false)} />
      )}
    </>
  );
}
