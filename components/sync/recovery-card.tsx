import { TriangleAlert } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { DEVICE_ROUTES, type Devices } from "@/lib/protocol/devices";
import { useAccount } from "../site/use-account";
import { AskingButton } from "../ui/asking-button";
import { JoinLink } from "./join-link";
import { reloadDevices } from "./use-devices";

/** `endedLinks` counts the links that a removal on this page has ended. Each brings the card into view. */
type Props = { list: Devices; endedLinks: number };

export function RecoveryCard({ list: { devices, hasRecovery }, endedLinks }: Props): ReactNode {
  const { t } = useTranslation();
  const { device } = useAccount();
  const [secret, setSecret] = useState<string>();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (endedLinks > 0) card.current?.querySelector("button")?.focus();
  }, [endedLinks]);
  async function renew(): Promise<void> {
    // If the answer is lost, the link on the screen may have been replaced all the same.
    setSecret(undefined);
    setSecret((await call(DEVICE_ROUTES.recovery, {}).finally(reloadDevices)).secret);
  }
  // Another device may have replaced it since.
  const works = devices.some(({ id, knowsRecovery }) => id === device && knowsRecovery);
  return (
    <section ref={card} className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("sync.recovery")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("sync.recoveryText")}</p>
      {!hasRecovery && (
        <p role="note" className="bg-key flex gap-2 rounded-xl px-3 py-2 text-sm font-medium">
          <TriangleAlert size={20} className="shrink-0" />
          {t("sync.noRecovery")}
        </p>
      )}
      {secret && works && <JoinLink secret={secret} hook="data-recovery" />}
      <AskingButton
        label={t(hasRecovery ? "sync.recoveryRenew" : "sync.recoveryMake")}
        question={hasRecovery ? t("sync.recoveryAsk") : undefined}
        className={endedLinks > 0 && !hasRecovery ? "button button-main" : "button"}
        work={renew}
      />
    </section>
  );
}
