import { Bell } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { storedReminder } from "@/browser/reminder/stored";
import { rewriteAddress } from "@/browser/site/address";
import { useDeviceValue } from "../site/use-device-value";
import { onDemand } from "../ui/on-demand";
import { REMINDER_QUERY } from "./address";
import { formatTime } from "./format-time";

const ReminderDialog = onDemand(async () => (await import("./reminder-dialog")).ReminderDialog);

/** Today's link to the reminder. It renders only in the browser. */
export function Reminder(): ReactNode {
  const { t } = useTranslation();
  const stored = useDeviceValue(storedReminder);
  const [isOpen, setOpen] = useState(() => new URLSearchParams(location.search).has(REMINDER_QUERY));
  function close(): void {
    const address = new URL(location.href);
    address.searchParams.delete(REMINDER_QUERY);
    rewriteAddress(address.href);
    setOpen(false);
  }
  return (
    <>
      <button
        data-action="reminder"
        className="text-muted flex min-h-11 items-center gap-2 self-center text-sm"
        onClick={() => setOpen(true)}
      >
        <Bell size="1.15em" className="shrink-0" />
        <span className="link">{t("reminder.title")}</span>
        {stored && <bdi>{formatTime(stored.time)}</bdi>}
      </button>
      {isOpen && <ReminderDialog onClose={close} />}
    </>
  );
}
