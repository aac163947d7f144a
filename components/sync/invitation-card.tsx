import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { writeCode } from "@/lib/protocol/device-code";
import { DEVICE_ROUTES, INVITATION_MS, type DeviceInvitation } from "@/lib/protocol/devices";
import { RefusalNote } from "../ui/refusal-note";
import { JoinLink } from "./join-link";
import { useRequest } from "../ui/use-request";

/** `askedAt` is by this device's clock, which need not agree with the server's. */
export type Offer = DeviceInvitation & { askedAt: number };

export async function offerOf(ask: () => Promise<DeviceInvitation>): Promise<Offer> {
  const askedAt = Date.now();
  return { ...(await ask()), askedAt };
}

type Props = { offer?: Offer; onOffer: (offer?: Offer) => void };

export function InvitationCard({ offer, onOffer }: Props): ReactNode {
  const { t } = useTranslation();
  const { isBusy, refusal, run } = useRequest();
  useEffect(() => {
    if (!offer) return;
    // One long timer would stand still while the device sleeps.
    const timer = setInterval(() => Date.now() - offer.askedAt >= INVITATION_MS && onOffer(undefined), 1000);
    return () => clearInterval(timer);
  }, [offer, onOffer]);

  if (!offer)
    return (
      <>
        <button
          data-action="start"
          className="button button-main"
          aria-disabled={isBusy}
          onClick={() => run(async () => onOffer(await offerOf(() => call(DEVICE_ROUTES.invite, {}))))}
        >
          {t("sync.add")}
        </button>
        <RefusalNote code={refusal} />
      </>
    );
  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("sync.add")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("sync.scan")}</p>
      <p
        data-code={offer.code}
        dir="ltr"
        translate="no"
        className="bg-key rounded-xl py-2 text-center font-mono text-[min(1.75rem,8vw)] font-bold tracking-wider select-all"
      >
        {writeCode(offer.code)}
      </p>
      <JoinLink secret={offer.secret} hook="data-link" />
    </section>
  );
}
