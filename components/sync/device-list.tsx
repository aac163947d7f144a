import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { formatDate } from "@/lib/language/localize";
import { DEVICE_ROUTES, type Devices } from "@/lib/protocol/devices";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { AskingButton } from "../ui/asking-button";
import { DeviceName } from "./device-name";
import { reloadDevices } from "./use-devices";

type Props = { list: Devices; onRecoveryEnded: () => void };

export function DeviceList({ list: { devices, hasRecovery }, onRecoveryEnded }: Props): ReactNode {
  const { t } = useTranslation();
  const own = useAccount().device;
  const { ui } = useSite();
  function question(knowsRecovery: boolean): string {
    const recovery = t(knowsRecovery ? "sync.recoveryEnds" : "sync.recoveryStays");
    return hasRecovery ? `${t("sync.removeDevice")} ${recovery}` : t("sync.removeDevice");
  }
  async function remove(id: string, knowsRecovery: boolean): Promise<void> {
    await call(DEVICE_ROUTES.remove, { id }).finally(reloadDevices);
    if (knowsRecovery) onRecoveryEnded();
  }
  return (
    <section className="card">
      <h2 className="font-semibold">{t("sync.devices")}</h2>
      <ul className="divide-line -mb-2 divide-y">
        {devices.map(({ id, name, seenAt, knowsRecovery }) => (
          <li key={id} data-device={id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2">
            <DeviceName
              id={id}
              name={name}
              remark={
                id === own
                  ? t("sync.here")
                  : t("sync.seen", { date: formatDate(new Date(seenAt), ui, "short") })
              }
            />
            {id !== own && (
              <AskingButton
                label={t("stats.remove")}
                title={`${t("stats.remove")}: ${name}`}
                question={question(knowsRecovery)}
                className="button"
                work={() => remove(id, knowsRecovery)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
