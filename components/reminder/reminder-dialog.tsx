import { CalendarPlus } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { storedReminder } from "@/browser/reminder/stored";
import { pathTo } from "@/browser/site/paths";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { makeCalendarFile } from "@/lib/reminder/calendar-file";
import { SITE } from "@/lib/site/identity";
import { safeFileName } from "@/lib/text/file-name";
import { useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { PushCard } from "./push-card";

const USUAL_TIME = "09:00";

export function ReminderDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const field = useRef<HTMLInputElement>(null);
  const [time, setTime] = useState(() => storedReminder.read()?.time ?? USUAL_TIME);
  const [savedTime, setSavedTime] = useState<string>();
  const checkTime = (): boolean => field.current?.reportValidity() === true;

  function saveCalendarFile(): void {
    if (!checkTime()) return;
    const [now, link] = [new Date(), location.origin + pathTo(locale, "today")];
    const event = { title: SITE.name, link, firstDay: puzzleNumber(now), time };
    download(`${safeFileName(SITE.name)}.ics`, makeCalendarFile(event, now), "text/calendar");
    setSavedTime(time);
  }

  return (
    <Dialog title={t("reminder.title")} onClose={onClose}>
      <label className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-semibold">
        {t("reminder.time")}
        <input
          ref={field}
          name="time"
          type="time"
          required
          value={time}
          onChange={(event) => setTime(event.target.value.slice(0, 5))}
          className="field w-auto"
        />
      </label>
      <PushCard time={time} checkTime={checkTime} focusTime={() => field.current?.focus()} />
      <div className="card flex flex-col gap-2">
        <button data-action="calendar" className="button" onClick={saveCalendarFile}>
          <CalendarPlus size={18} className="shrink-0" /> {t("reminder.calendar")}
        </button>
        <p aria-live="polite" className="text-muted text-sm">
          {t(savedTime === time ? "reminder.calendarSaved" : "reminder.calendarText")}
        </p>
      </div>
    </Dialog>
  );
}
