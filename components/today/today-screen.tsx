"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi } from "@/browser/api/account";
import { pathTo } from "@/browser/site/paths";
import { formatDate } from "@/lib/language/localize";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { useGroups } from "../groups/use-groups";
import { PageFrame } from "../layout/page-frame";
import { DueRows } from "../my-words/due-rows";
import { Reminder } from "../reminder/reminder";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { useDayNumber } from "../site/use-today";
import { StreakCard } from "../streak/streak-card";
import { useIsHydrated } from "../ui/use-is-hydrated";
import { useNow } from "../ui/use-now";
import { CopyDay } from "./copy-day";
import { Countdown } from "./countdown";
import { DayDone } from "./day-done";
import { DayList } from "./day-list";
import { GroupRows } from "./group-rows";
import { TodayPacks } from "./today-packs";

function DateLines(): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const now = useNow();
  return (
    <>
      <span className="block">
        {formatDate(now, ui, "day")} · <bdi>{t("game.number", { number: puzzleNumber(now) })}</bdi>
      </span>{" "}
      <Countdown now={now} />
    </>
  );
}

function BelowGames({ today }: { today: number }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const account = useAccount();
  const { groups = [] } = useGroups(today);
  return (
    <>
      <DayDone day={today} />
      <CopyDay today={today} />
      <TodayPacks />
      <GroupRows groups={groups} today={today} />
      <DueRows today={today} withOwnLanguage />
      <div className="flex flex-wrap gap-2 *:flex-1">
        {hasApi(account) && (
          <a className="button" href={pathTo(locale, "race")}>
            {t("race.title")}
          </a>
        )}
        <a className="button" href={`${pathTo(locale)}?practice`}>
          {t("mode.practice")}
        </a>
        <a className="button" href={pathTo(locale, "archive")}>
          {t("mode.archive")}
        </a>
      </div>
      <Reminder />
    </>
  );
}

/** The export has the games, and empty room for what stands above them, so that they show early and stay in place. */
export function TodayScreen(): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useIsHydrated();
  const today = useDayNumber();
  return (
    <PageFrame page="today" title={t("today.title")}>
      {today < 1 ? (
        <p role="alert">{t("problem.clock")}</p>
      ) : (
        <>
          <p className="text-muted -mt-2 min-h-[2lh] text-sm">{isHydrated && <DateLines />}</p>
          <StreakCard today={today} />
          <DayList today={today} />
          {isHydrated && <BelowGames today={today} />}
        </>
      )}
    </PageFrame>
  );
}
