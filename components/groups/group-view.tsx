import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import type { Group } from "@/lib/protocol/groups";
import { PageTitle } from "../layout/page-frame";
import { GroupRace } from "../race/group-race";
import { useSite } from "../site/site";
import { useUnderway } from "../site/use-day";
import { Dialog } from "../ui/dialog";
import { invitationLink } from "./address";
import { ClaimNotices } from "./claim-notices";
import { DayScores } from "./day-scores";
import { EarlierPacks, LatestPacks } from "./group-packs";
import { GroupTable } from "./group-table";
import { GuessesDialog } from "./guesses-dialog";
import { Invitation } from "./invitation";
import { MembersDialog } from "./members-dialog";
import { OtherBrowserDialog } from "./other-browser-dialog";
import { PlayButton } from "./play-button";
import { QUIET_LINK } from "./quiet-link";
import { TakeOverNotice } from "./take-over-notice";
import { useGivenPacks } from "./use-given-packs";

type Props = { group: Group; today: number; children: ReactNode };

/** One group: play, the day's scores and the week. Children are further links at its foot. */
export function GroupView({ group, today, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [chosen, setChosen] = useState<string>();
  const [dialog, setDialog] = useState<"invite" | "members" | "browser">();
  const packs = useGivenPacks().filter((pack) => pack.group === group.id);
  const underway = useUnderway(today);
  const member = group.members.find(({ id }) => id === chosen);
  const isOwner = group.you === group.owner;
  const mayInvite = isOwner || group.membersInvite;
  const link = group.invitation && invitationLink(locale, group.invitation);
  // Until a second member joins, the invitation is on the page.
  const isAlone = group.members.length === 1;
  const close = (): void => setDialog(undefined);
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <PageTitle>
          <bdi className="wrap-anywhere">{group.title}</bdi>
        </PageTitle>
        {mayInvite && !isAlone && (
          <button
            data-link={link}
            className="link min-h-11 max-w-[45%] shrink-0 text-sm"
            onClick={() => setDialog("invite")}
          >
            {t("group.invite")}
          </button>
        )}
      </div>
      <div className="flex flex-col gap-3 *:flex *:min-w-0 *:flex-col *:gap-3 md:flex-row md:gap-6 md:*:flex-1">
        <div>
          <div className="flex flex-wrap gap-2 [&>.button]:grow">
            <PlayButton today={today} />
            <GroupRace group={group} />
          </div>
          <ClaimNotices group={group} onLink={() => setDialog("browser")} />
          <LatestPacks group={group} packs={packs} />
          {isAlone && (
            <section data-link={link} className="card flex flex-col gap-3">
              <h2 className="font-bold">{t("group.invite")}</h2>
              <Invitation link={link} group={group} />
            </section>
          )}
          <section className="card px-3 py-1">
            <DayScores group={group} underway={underway} onChoose={({ id }) => setChosen(id)} />
            <p className="text-muted border-line border-t py-2 text-xs">
              {group.members.some(({ results }) => results.length > 0) && `${t("group.choose")} `}
              {t("group.counted")}
            </p>
          </section>
        </div>
        <div>
          <GroupTable group={group} today={today} />
          <EarlierPacks group={group} packs={packs} />
          {group.isOwnerAway && <TakeOverNotice group={group} />}
        </div>
      </div>
      <div className="flex flex-wrap gap-x-5">
        <button className={QUIET_LINK} onClick={() => setDialog("browser")}>
          {t("group.otherBrowser")}
        </button>
        <button className={QUIET_LINK} onClick={() => setDialog("members")}>
          {t("group.members")}
        </button>
        {isOwner && (
          <a className={QUIET_LINK} href={pathTo(locale, "pack")}>
            {t("pack.new")}
          </a>
        )}
        {children}
      </div>
      {member && (
        <GuessesDialog group={group} member={member} day={today} onClose={() => setChosen(undefined)} />
      )}
      {dialog === "invite" && mayInvite && (
        <Dialog title={t("group.invite")} onClose={close}>
          <Invitation link={link} group={group} />
        </Dialog>
      )}
      {dialog === "members" && <MembersDialog group={group} onClose={close} />}
      {dialog === "browser" && <OtherBrowserDialog group={group} onClose={close} />}
    </>
  );
}
