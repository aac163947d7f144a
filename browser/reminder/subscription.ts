// The browser's subscription with its push service.
import { ApiError } from "@/lib/protocol/api-error";
import { REMINDER_ROUTES } from "@/lib/protocol/reminders";
import { call } from "../api/call";
import { pathTo } from "../site/paths";

/** A first visit's service worker may still be fetching the site, and some browsers never reach their push service. */
const SUBSCRIBE_MS = 30_000;

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(pathTo());
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

async function subscribeWith(applicationServerKey: string): Promise<PushSubscription> {
  await (await currentSubscription())?.unsubscribe();
  await navigator.serviceWorker.register(pathTo("sw.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Replaces any subscription. Throws `forbidden` if the browser will not subscribe, as in a private window. */
export async function subscribe(): Promise<PushSubscription> {
  const { key } = await call(REMINDER_ROUTES.readKey, {});
  return new Promise((resolve, reject) => {
    const refuse = (): void => reject(new ApiError("forbidden"));
    setTimeout(refuse, SUBSCRIBE_MS);
    subscribeWith(key).then(resolve, refuse);
  });
}
