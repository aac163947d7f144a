import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { latestRace } from "@/browser/race/latest-race";
import { racePath } from "@/browser/race/race-path";
import { codeOf } from "@/lib/protocol/api-error";
import { RACE_ROUTES } from "@/lib/protocol/races";
import type { Terms } from "@/lib/race/race";
import { queryClient } from "../query/client";
import { useDeviceValue } from "../site/use-device-value";

async function runningRace(invitation: string): Promise<Terms | null> {
  const preview = await call(RACE_ROUTES.preview, { invitation }).catch((error: unknown) => {
    if (!["missing", "expired"].includes(codeOf(error))) throw error;
  });
  if (!preview?.id) latestRace.write(undefined);
  return preview?.id && !preview.isFinished ? preview : null;
}

/** The way back to a race that this browser is in. */
export function RunningRace(): ReactNode {
  const { t } = useTranslation();
  const invitation = useDeviceValue(latestRace) ?? "";
  const { data: race, isFetchedAfterMount } = useQuery(
    {
      queryKey: ["running-race", invitation],
      queryFn: () => runningRace(invitation),
      enabled: invitation !== "",
    },
    queryClient,
  );
  if (!race || !isFetchedAfterMount) return null;
  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-bold">
        {t("race.running")}: {t(`${race.game}.name`)}
      </h2>
      <a className="button button-main" href={racePath({ ...race, invitation })}>
        {t("race.back")}
      </a>
    </section>
  );
}
