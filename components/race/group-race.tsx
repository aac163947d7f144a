import { useQuery } from "@tanstack/react-query";
import { Flag } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { racePath } from "@/browser/race/race-path";
import { formatList } from "@/lib/language/localize";
import type { Group } from "@/lib/protocol/groups";
import { GROUP_RACE_TOPIC, RACE_ROUTES } from "@/lib/protocol/races";
import { USUAL_CHOICES } from "@/lib/race/games";
import { isolated } from "@/lib/text/isolated";
import { queryClient } from "../query/client";
import { refetchThrottled } from "../query/live";
import { useLanguageName, useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";

/** Polled, since no event is sent when everybody has closed the race's page. */
const RECHECK_MS = 60_000;

/** The button that starts a group's race or, across the whole row, the race that it has going. */
export function GroupRace({ group: { id, you, members } }: { group: Group }): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const nameOf = useLanguageName();
  const { isBusy, errorCode, run } = useRequest();
  const { data } = useQuery(
    {
      queryKey: ["group-race", id],
      queryFn: () => call(RACE_ROUTES.readGroupRace, { id }),
      refetchInterval: ({ state }) => (state.data?.race ? RECHECK_MS : false),
    },
    queryClient,
  );
  useEffect(() => listen(GROUP_RACE_TOPIC, () => refetchThrottled(["group-race"])), []);
  const race = data?.race;

  async function enter(): Promise<void> {
    const name = members.find((member) => member.id === you)?.name;
    if (race && !race.isIn) await call(RACE_ROUTES.join, { invitation: race.invitation, name });
    const entered = race ?? (await call(RACE_ROUTES.enterGroupRace, { id, ...USUAL_CHOICES, locale }));
    location.assign(racePath(entered));
  }

  const button = { "aria-disabled": isBusy, onClick: () => void run(enter) };
  return (
    <>
      {race ? (
        <section className="bg-meadow flex basis-full flex-wrap items-center gap-3 rounded-2xl p-3">
          <Flag size={22} className="shrink-0" />
          <div role="status" className="min-w-0 flex-1 basis-52 wrap-anywhere">
            <p className="font-bold">
              {t("race.running")}: {t(`${race.game}.name`)}
              {race.locale !== locale && ` (${nameOf(race.locale)})`}
            </p>
            <p className="line-clamp-2 text-sm">{formatList(race.names.filter(Boolean).map(isolated), ui)}</p>
          </div>
          <button data-action="join" className="button button-main grow sm:grow-0" {...button}>
            {t(race.isIn ? "race.back" : "race.join")}
          </button>
        </section>
      ) : (
        <button data-action="race" className="button" {...button}>
          {t("race.startOne")}
        </button>
      )}
      {errorCode && (
        <div className="basis-full">
          <ErrorNote
            code={errorCode}
            texts={race && { full: t("race.full"), missing: t("race.gone"), expired: t("race.gone") }}
          />
        </div>
      )}
    </>
  );
}
