import type { BrowserContext } from "@playwright/test";
import type { PushService, Subscription } from "@/test/push-service";

/** Gives a browser the test's own push service. Its subscriptions are added to the returned list. */
export async function stubPush(
  context: BrowserContext,
  service: PushService,
  answer: NotificationPermission = "granted",
) {
  const subscriptions: Subscription[] = [];
  await context.exposeFunction("subscribeToPush", (key: string) => {
    subscriptions.push(service.subscribe(key));
    return subscriptions.at(-1)?.fields;
  });
  await context.addInitScript((answer) => {
    if (!("PushManager" in window)) return;
    function current() {
      const { key, endpoint, ...keys } = JSON.parse(localStorage.getItem("push") ?? "{}");
      if (!endpoint) return null;
      const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) =>
        it.charCodeAt(0),
      );
      return {
        endpoint,
        options: { applicationServerKey: bytes.buffer },
        toJSON: () => ({ endpoint, keys }),
        unsubscribe: async () => (localStorage.removeItem("push"), true),
      };
    }
    Object.assign(PushManager.prototype, {
      getSubscription: async () => current(),
      async subscribe({ applicationServerKey: key }: { applicationServerKey: string }) {
        localStorage.setItem(
          "push",
          JSON.stringify({ key, ...(await Reflect.get(window, "subscribeToPush")(key)) }),
        );
        return current();
      },
    });
    Object.defineProperty(Notification, "permission", {
      get: () => localStorage.getItem("permission") ?? "default",
    });
    Notification.requestPermission = async () => (localStorage.setItem("permission", answer), answer);
  }, answer);
  return subscriptions;
}
