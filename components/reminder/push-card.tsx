import { Bell } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi, outageOf } from "@/browser/api/account";
import { setReminder, turnOffReminder } from "@/browser/reminder/push-reminder";
import { storedReminder } from "@/browser/reminder/stored";
import { pushSupport } from "@/browser/reminder/support";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";
import { formatTime } from "./format-time";

const OBSTACLES = {
  denied: "reminder.denied",
  "home-screen": "reminder.homeScreen",
  none: "reminder.unable",
} as const;

type Props = { time: string; checkTime: () => boolean; focusTime: () => void };

/** The reminder as a notification, where there is a server. */
export function PushCard({ time, checkTime, focusTime }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const account = useAccount();
  const stored = useDeviceValue(storedReminder);
  const { isBusy, errorCode, run } = useRequest();
  const [isRefused, setRefused] = useState(false);
  if (!stored && !hasApi(account)) return <ErrorNote code={outageOf(account)} />;
  const support = pushSupport();
  if (support !== "able")
    return (
      <p role="status" className="card text-sm">
        {t(OBSTACLES[support])}
      </p>
    );

  const isSet = stored?.time === time;
  function set(): void {
    if (checkTime()) void run(async () => setRefused(!(await setReminder(locale, time))));
  }
  const turnOff = (): void => void run(turnOffReminder);
  return (
    <div className="card flex flex-col gap-2">
      <p aria-live="polite" data-reminder={stored?.time} className="font-semibold empty:-mb-2">
        {stored
          ? t("reminder.on", { time: isolated(formatTime(stored.time)) })
          : isRefused && t("reminder.denied")}
      </p>
      <ErrorNote code={errorCode} texts={{ forbidden: t("reminder.unable") }} />
      <button
        data-action="remind"
        aria-disabled={isBusy}
        className="button button-main"
        onClick={isSet ? focusTime : set}
      >
        <Bell size={18} className="shrink-0" /> {t(stored ? "reminder.change" : "reminder.notify")}
      </button>
      {stored && (
        <button data-action="stop" aria-disabled={isBusy} className="button" onClick={turnOff}>
          {t("reminder.off")}
        </button>
      )}
      <p className="text-muted text-sm">{t("reminder.privacy")}</p>
    </div>
  );
}
