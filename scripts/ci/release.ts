// A new release takes over by the next visit, never mid-game, and a tab of the old one keeps working.
import { chromium, expect, type Page } from "@playwright/test";
import { findHeadlessChromium } from "../setup/chromium.js";

export const NEW_TITLE = "Rules of the new release";

const LONG_WAIT = { timeout: 30_000 };

/** For each release that the browser holds, whether it has all of English. `caches.open` would make a dropped one anew. */
function cachedReleases(page: Page): Promise<boolean[]> {
  return page.evaluate(`caches.keys().then((names) => Promise.all(names.map((cacheName) => {
    const [, scope, release] = cacheName.split(" ");
    return caches.match(scope + "en/data/offline." + release + ".json", { cacheName, ignoreVary: true }).then(Boolean);
  })))`);
}

/**
 * A request that wakes the old worker as it is being replaced leaves the new one waiting until the old one is stopped for
 * idleness. Chromium never does that to a worker with a debugger attached, and then loses the next navigation.
 */
async function newWorkerTakesOver(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  const newestState = async (): Promise<string> => {
    const state = await page.evaluate<string>(`navigator.serviceWorker.getRegistration().then(
      ({ installing, waiting, active }) => (installing ?? waiting ?? active).state)`);
    if (state === "installed") await browser.send("ServiceWorker.stopAllWorkers");
    return state;
  };
  await expect.poll(newestState, LONG_WAIT).toBe("activated");
}

export async function checkRelease(site: string, deploy: () => void): Promise<void> {
  const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
  const context = await browser.newContext();
  const [old, fresh] = [await context.newPage(), await context.newPage()];
  const rows = (page: Page): ReturnType<Page["locator"]> => page.locator("[data-bulls]");
  await old.goto(`${site}en?practice`);
  await old.keyboard.type("aahed\n");
  await expect(rows(old)).toHaveCount(1);
  await expect.poll(() => cachedReleases(old), LONG_WAIT).toEqual([true]);
  await old.evaluate("window.neverReloaded = true");

  deploy();
  await fresh.goto(`${site}en`);
  await expect.poll(() => cachedReleases(fresh), LONG_WAIT).toEqual([true, true]);
  await newWorkerTakesOver(fresh);
  // The new release was fetched whole in the background, so it needs no network either.
  await context.setOffline(true);
  await fresh.goto(`${site}en`);
  await expect(fresh.getByRole("button", { name: NEW_TITLE })).toBeVisible();
  await fresh.keyboard.type("zzzzz\n");
  await expect(rows(fresh)).toHaveCount(1);
  await context.setOffline(false);

  // The old tab's result dialog is a script that it has not loaded yet, and that the host no longer has.
  await old.keyboard.type("aalii\n");
  await old.getByRole("button", { name: "Give up" }).click();
  await old.locator('[data-action="confirm"]').click();
  await expect(old.locator('dialog a[rel="noreferrer"]')).toBeVisible();
  await expect(rows(old)).toHaveCount(2);
  expect(await old.evaluate("window.neverReloaded")).toBe(true);

  await old.close();
  await fresh.reload();
  await expect.poll(() => cachedReleases(fresh), LONG_WAIT).toEqual([true]);
  await browser.close();
}
