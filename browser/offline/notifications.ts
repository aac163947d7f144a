// The service worker's part of the reminder.
import type { ReminderMessage } from "../../lib/protocol/reminders";
import { addressOf, SCOPE } from "./release-cache";

type Tab = { url: string; focus: () => Promise<unknown> };

export type Tabs = {
  matchAll: (options: object) => Promise<Tab[]>;
  openWindow: (url: string) => Promise<unknown>;
};

export function showReminder(
  registration: ServiceWorkerRegistration,
  { title, path, ...text }: ReminderMessage,
): Promise<void> {
  // The tag replaces yesterday's notification, and `renotify` lets today's sound nevertheless.
  const options = { ...text, icon: `${SCOPE}icon-192.png`, tag: "reminder", renotify: true, data: path };
  return registration.showNotification(title, options);
}

export async function openReminder(tabs: Tabs, notification: Notification): Promise<void> {
  notification.close();
  const address = SCOPE + String(notification.data);
  const open = (await tabs.matchAll({ type: "window" })).find(
    ({ url }) => addressOf(url) === addressOf(address),
  );
  await (open ? open.focus() : tabs.openWindow(address));
}
