import { expect } from "@playwright/test";

type Page = { evaluate: (read: () => Promise<string[]>) => Promise<string[]> };

/** The addresses in the service worker's caches. */
export function keptFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => url);
  });
}

/** Waits until the service worker has the site, whose list it keeps last, and these further files. */
export async function untilKept(page: Page, ...files: string[]): Promise<void> {
  async function missing(): Promise<string[]> {
    const kept = (await keptFiles(page)).join();
    return ["/data/offline.", ...files].filter((file) => !kept.includes(file));
  }
  await expect.poll(missing, { timeout: 30_000 }).toEqual([]);
}
