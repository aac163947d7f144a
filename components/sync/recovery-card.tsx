import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { AskingButton } from "../ui/asking-button";
import { JoinLink } from "./join-link";

type Props = { hasRecovery: boolean; onChange: () => Promise<void> };

export function RecoveryCard({ hasRecovery, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const [secret, setSecret] = useState<string>();
  async function renew(): Promise<void> {
    // If the answer is lost, the link on the screen may have been replaced all the same.
    setSecret(undefined);
    setSecret((await call(DEVICE_ROUTES.recovery, {}).finally(onChange)).secret);
  }
  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("sync.recovery")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("sync.recoveryText")}</p>
      {secret && hasRecovery && <JoinLink secret={secret} hook="data-recovery" />}
      <AskingButton
        label={t(hasRecovery ? "sync.recoveryRenew" : "sync.recoveryMake")}
        question={hasRecovery ? t("sync.recoveryAsk") : undefined}
        className="button"
        work={renew}
      />
    </section>
  );
}
