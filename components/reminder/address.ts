import { pathTo } from "@/browser/site/paths";

export const REMINDER_QUERY = "reminder";

/** Today, with the reminder's dialog open. Only that page has the dialog's strings. */
export function reminderPath(locale: string): string {
  return `${pathTo(locale, "today")}?${REMINDER_QUERY}`;
}
