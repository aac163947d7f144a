// Visits on the slow phone, with a script in the page that notes when things show.
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { PHONE, slowDown } from "./slow-phone";

export type Probe = {
  letter?: number;
  scored?: number;
  press?: string;
  shift: number;
  keys: [key: string, time: number][];
};
declare const probe: Probe;

/** Notes the first frame in which each thing shows, every layout shift, and each key's time until the next paint. */
const PROBE = `
  window.probe = { shift: 0, keys: [] };
  const signs = {
    letter: () => document.querySelector("[data-tile]")?.textContent,
    scored: () => document.querySelector("[data-bulls]"),
  };
  (function watch() {
    if (probe.press && !probe.letter && performance.getEntriesByName("first-contentful-paint").length)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: probe.press, bubbles: true }));
    for (const name in signs) if (!probe[name] && signs[name]()) probe[name] = performance.now();
    requestAnimationFrame(watch);
  })();
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => shift.hadRecentInput || (probe.shift += shift.value)))
    .observe({ type: "layout-shift", buffered: true });
  addEventListener("keydown", ({ key, timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => probe.keys.push([key, performance.now() - timeStamp]);
    port2.postMessage(0);
  }), true);`;

export async function slowPage(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(PROBE);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  return page;
}

export async function firstVisit<Result>(
  browser: Browser,
  url: string,
  action: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  try {
    return await action(await slowPage(context, url));
  } finally {
    await context.close();
  }
}

export async function timeOf(page: Page, sign: keyof Probe): Promise<number> {
  return Number(
    await (await page.waitForFunction((name) => probe[name], sign, { polling: 100 })).jsonValue(),
  );
}

/** From the first paint on, presses a key in every frame until it shows. */
export async function typeUntilShown(page: Page, key: string): Promise<number> {
  await page.evaluate((pressed) => (probe.press = pressed), key);
  return timeOf(page, "letter");
}

/** Types one guess as soon as there is a board to see. It is scored only if no key is lost. */
export async function guessAtOnce(page: Page, word: string): Promise<number> {
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await page.keyboard.type(`${word}\n`);
  return timeOf(page, "scored");
}
