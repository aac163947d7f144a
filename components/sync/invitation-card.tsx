import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { writeCode } from "@/lib/protocol/device-code";
import { DEVICE_ROUTES, INVITATION_MS, type DeviceInvitation } from "@/lib/protocol/devices";
import { ErrorNote } from "../ui/error-note";
import { JoinLink } from "./join-link";
import { useRequest } from "../ui/use-request";

/** `askedAt` is by this device's clock, which need not agree with the server's. */
export type TimedInvitation = DeviceInvitation & { askedAt: number };

export async function requestInvitation(ask: () => Promise<DeviceInvitation>): Promise<TimedInvitation> {
  const askedAt = Date.now();
  return { ...(await ask()), askedAt };
}

type Props = { invitation?: TimedInvitation; onInvitation: (invitation?: TimedInvitation) => void };

export function InvitationCard({ invitation, onInvitation }: Props): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  useEffect(() => {
    if (!invitation) return;
    // One long timer would stand still while the device sleeps.
    const timer = setInterval(
      () => Date.now() - invitation.askedAt >= INVITATION_MS && onInvitation(undefined),
      1000,
    );
    return () => clearInterval(timer);
  }, [invitation, onInvitation]);

  if (!invitation)
    return (
      <>
        <button
          data-action="start"
          className="button button-main"
          aria-disabled={isBusy}
          onClick={() =>
            run(async () => onInvitation(await requestInvitation(() => call(DEVICE_ROUTES.invite, {}))))
          }
        >
          {t("sync.add")}
        </button>
        <ErrorNote code={errorCode} />
      </>
    );
  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("sync.add")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("sync.scan")}</p>
      <p
        data-code={invitation.code}
        dir="ltr"
        translate="no"
        className="bg-key rounded-xl py-2 text-center font-mono text-[min(1.75rem,8vw)] font-bold tracking-wider select-all"
      >
        {writeCode(invitation.code)}
      </p>
      <JoinLink secret={invitation.secret} hook="data-link" />
    </section>
  );
}
