import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { DEVICE_ROUTES, type Devices } from "@/lib/protocol/devices";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { AskingButton } from "../ui/asking-button";

type Props = { devices: Devices["devices"]; onChange: () => Promise<void> };

export function DeviceList({ devices, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const own = useAccount().device;
  const dates = new Intl.DateTimeFormat(useSite().locale, { dateStyle: "medium" });
  return (
    <section className="card">
      <h2 className="font-semibold">{t("sync.devices")}</h2>
      <ul className="divide-line -mb-2 divide-y">
        {devices.map(({ id, name, seenAt }) => (
          <li key={id} data-device={id} className="flex flex-wrap items-center gap-x-3 py-2">
            <p className="min-w-0 flex-1">
              <bdi className="font-medium">{name}</bdi>
              <span className="text-muted block text-sm">
                {id === own ? t("sync.here") : t("sync.seen", { date: dates.format(seenAt) })}
              </span>
            </p>
            {id !== own && (
              <AskingButton
                label={t("stats.remove")}
                title={`${t("stats.remove")}: ${name}`}
                question={t("sync.removeAsk")}
                className="button"
                work={() => call(DEVICE_ROUTES.remove, { id }).finally(onChange)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
