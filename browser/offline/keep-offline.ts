import { settledData } from "../words/load-data";
import { pathTo } from "../site/paths";

/** `used` holds the data files that the page fetched, perhaps before there was a service worker to see it. */
export type KeepMessage = { locale: string; release?: string; used: string[] };

/** The first moments belong to the game, and to the rules dialog. */
const QUIET_MS = 1000;

async function askToKeep(locale: string, release: string, more: string[]): Promise<void> {
  await settledData();
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  // Not awaited: once a page has closed in mid-registration, WebKit answers no other until it is restarted.
  navigator.serviceWorker
    .register(pathTo("sw.js"))
    .then((registration) => registration.update())
    .catch(() => {});
  const used = [...(await settledData()), ...more].map((path) => location.origin + path);
  (await navigator.serviceWorker.ready).active?.postMessage({ locale, release, used } satisfies KeepMessage);
}

/** Has the service worker fetch the rest of this language in the background, and `more` files. Only a built site has a release. */
export function keepOffline(locale: string, more: string[]): void {
  const { release } = document.documentElement.dataset;
  // Without one (plain http, a private window), the site works online as before.
  if (release && "serviceWorker" in navigator) askToKeep(locale, release, more).catch(() => {});
}
