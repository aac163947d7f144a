import { useEffect } from "react";
import { storedReminder } from "@/browser/reminder/stored";
import { useDeviceValue } from "./use-device-value";

/** Keeps the server's copy of the reminder current. A browser without one never fetches the code. */
export function useReminderUpdates(locale: string): void {
  const isOn = useDeviceValue(storedReminder) !== undefined;
  useEffect(() => {
    if (!isOn) return;
    // After a failed download the next page does it.
    const started = import("@/browser/reminder/push-reminder").then(
      ({ keepReminderCurrent }) => keepReminderCurrent(locale),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, [isOn, locale]);
}
