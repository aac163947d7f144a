// Answers from the cache first, so a return visit waits for no request. A new release installs beside the
// old one and serves the next navigation; no open page is ever reloaded.
import { matchLocale } from "../../lib/language/match-locale";
import type { ReminderMessage } from "../../lib/protocol/reminders";
import type { KeepMessage } from "./keep-offline";
import { openReminder, showReminder, type Tabs } from "./notifications";
import {
  addressOf,
  cached,
  dropOldReleases,
  isCurrent,
  isHashed,
  keepFile,
  keepInterfaces,
  keepLanguage,
  keptLanguages,
  SCOPE,
  store,
} from "./release-cache";

// TypeScript cannot load a worker's types beside the DOM's, so these are the few that are used.
type Extendable = { waitUntil: (work: Promise<unknown>) => void };
type Events = {
  install: Extendable;
  activate: Extendable;
  message: Extendable & { data: KeepMessage };
  push: Extendable & { data: { json: () => ReminderMessage } };
  notificationclick: Extendable & { notification: Notification };
  fetch: Extendable & { request: Request; respondWith: (response: Promise<Response>) => void };
};
declare const self: {
  addEventListener: <Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) => void;
  skipWaiting: () => Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: Tabs & { claim: () => Promise<void> };
};

async function install(): Promise<void> {
  for (const locale of (await keptLanguages()).reverse()) await keepLanguage(locale);
  await keepInterfaces();
  await self.skipWaiting();
}

async function keep({ locale, release, used }: KeepMessage): Promise<void> {
  await keepLanguage(locale);
  await Promise.all(used.map(addressOf).map(keepFile));
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (isCurrent(release) && tabs.length === 1) await dropOldReleases();
}

/** The "You are offline" page, in the language of the address if that is kept, else in the one opened last. */
async function offlinePage(address: string): Promise<Response> {
  const kept = await keptLanguages();
  const locale = matchLocale(
    [address.split("/")[0] ?? "", ...kept],
    kept.map((code) => [code]),
  );
  const page = await cached(`${locale}/offline/`);
  return page ? new Response(page.body, { status: 503, headers: page.headers }) : Response.error();
}

async function respond({
  request,
  waitUntil,
}: Pick<Events["fetch"], "request" | "waitUntil">): Promise<Response> {
  const address = addressOf(request.url);
  // A page asks for a data file anew when the copy that it got is bad.
  const isRetry = request.cache === "reload" && address.includes("/data/");
  const known = isRetry ? undefined : await cached(address).catch(() => undefined);
  if (known) return known;
  if (request.mode === "navigate") return fetch(request).catch(() => offlinePage(address));
  const response = await fetch(request);
  if (!isHashed(address)) return response;
  waitUntil(store(address, response.clone()).catch(() => {}));
  return new Response(response.body, response);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// What fails now, offline or with a full disk, is tried again on the next visit.
self.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
self.addEventListener("push", (event) => event.waitUntil(showReminder(self.registration, event.data.json())));
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openReminder(self.clients, event.notification)),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SCOPE) && !request.url.startsWith(`${SCOPE}api/`))
    event.respondWith(respond({ request, waitUntil: (work) => event.waitUntil(work) }));
});
