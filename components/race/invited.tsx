import { useQuery } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { retryDelay } from "@/browser/api/backoff";
import { call } from "@/browser/api/call";
import { racePath } from "@/browser/race/race-path";
import type { ExampleWords } from "@/lib/language/example";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";
import { RACE_ROUTES } from "@/lib/protocol/races";
import type { OutputOf } from "@/lib/protocol/route";
import type { RaceView } from "@/lib/race/view";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { onDemand } from "../ui/on-demand";
import { EntryForm } from "./entry-form";
import { RaceFrame, RaceGone } from "./race-frame";
import { RaceTerms } from "./race-terms";
import { useWording } from "./use-wording";

/** The form shows first, and the race's code comes while it is filled in. */
const Racing = onDemand(async () => (await import("./racing")).Racing, <RaceFrame />);

const GONE: readonly ApiErrorCode[] = ["invalid", "missing", "expired"];

type Found = { preview?: OutputOf<typeof RACE_ROUTES.preview>; race?: RaceView };

async function openInvitation(invitation: string, locale: string): Promise<Found> {
  const preview = await call(RACE_ROUTES.preview, { invitation });
  if (preview.locale === locale)
    return preview.id ? { race: await call(RACE_ROUTES.look, { id: preview.id }) } : { preview };
  location.replace(racePath({ ...preview, invitation }));
  return {};
}

/** What an invitation leads to: the form that joins the race or, for one who is in it, the race. */
export function Invited({ invitation, example }: { invitation: string; example: ExampleWords }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { figure } = useWording();
  const [joined, setJoined] = useState<RaceView>();
  const { data, failureReason } = useQuery(
    {
      queryKey: ["race-invitation", invitation, locale],
      queryFn: () => openInvitation(invitation, locale),
      retry: (_, error) => !GONE.includes(codeOf(error)),
      retryDelay: (retries) => retryDelay(retries, 1500, 3000),
    },
    queryClient,
  );
  useEffect(() => Racing.preload(), []);
  const { preview, race = joined } = data ?? {};
  const errorCode = failureReason ? codeOf(failureReason) : undefined;

  if (race) return <Racing first={race} invitation={invitation} example={example} />;
  if (errorCode && GONE.includes(errorCode)) return <RaceGone />;
  return (
    <RaceFrame>
      <ErrorNote code={errorCode} texts={{ offline: t("race.reconnecting") }} />
      {preview && (
        <EntryForm
          action="join"
          enter={async (name) => setJoined(await call(RACE_ROUTES.join, { invitation, name }))}
          texts={{ full: t("race.full"), missing: t("race.gone"), expired: t("race.gone") }}
        >
          <RaceTerms terms={preview} />
          <p className="text-muted text-sm">{t("race.racers", { number: figure(preview.racers) })}</p>
        </EntryForm>
      )}
    </RaceFrame>
  );
}
