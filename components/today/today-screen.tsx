"use client";
import { useSyncExternalStore, type ReactNode } from "react";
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
import { StreakCard } from "../streak/streak-card";
import { useNow } from "../ui/use-now";
import { CopyDay } from "./copy-day";
import { Countdown } from "./countdown";
import { DayDone } from "./day-done";
import { DayList } from "./day-list";
import { GroupRows } from "./group-rows";
import { TodayPacks } from "./today-packs";

const never = (): (() => void) => () => {};

function Day(): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const now = useNow();
  const today = puzzleNumber(now);
  const account = useAccount();
  const { groups = [] } = useGroups(Math.max(1, today));
  if (today < 1) return <p role="alert">{t("problem.clock")}</p>;
  return (
    <>
      <p className="text-muted -mt-2 text-sm">
        {formatDate(now, ui, "day")} · <bdi>{t("game.number", { number: today })}</bdi> ·{" "}
        <Countdown now={now} />
      </p>
      <StreakCard today={today} />
      <DayList today={today} />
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

export function TodayScreen(): ReactNode {
  const { t } = useTranslation();
  // The export knows neither the day nor the player.
  const isInBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <PageFrame page="today" title={t("today.title")}>
      {isInBrowser && <Day />}
    </PageFrame>
  );
}
