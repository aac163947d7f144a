// Visits on the slow phone, with a script in the page that notes when things show.
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { PHONE, slowDown } from "./slow-phone";

type Sign = "painted" | "letter" | "scored";

export type Probe = {
  when: Record<Sign, Promise<number>>;
  press?: string;
  shift: number;
  keys: [key: string, time: number][];
};
declare const probe: Probe;

/** Notes the first frame in which each thing shows, every layout shift, and each key's time until the next paint. */
const PROBE = `
  window.probe = { shift: 0, keys: [], when: {} };
  const signs = {
    painted: () => performance.getEntriesByName("first-contentful-paint").length,
    letter: () => document.querySelector("[data-tile]")?.textContent,
    scored: () => document.querySelector("[data-bulls]"),
  };
  const awaited = new Map();
  for (const name in signs) probe.when[name] = new Promise((note) => awaited.set(name, note));
  (function watch() {
    if (probe.press && awaited.has("letter") && signs.painted())
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: probe.press, bubbles: true }));
    for (const [name, note] of awaited) if (signs[name]() && awaited.delete(name)) note(performance.now());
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

/** Not `waitForFunction`, which first compiles Playwright's own large script on the thread that is being timed. */
export function timeOf(page: Page, sign: Sign): Promise<number> {
  return page.evaluate(
    (name) =>
      new Promise<number>((resolve, reject) => {
        void probe.when[name].then(resolve);
        setTimeout(reject, 30_000, new Error(`The page never showed "${name}".`));
      }),
    sign,
  );
}

/** From the first paint on, presses a key in every frame until it shows. */
export async function typeUntilShown(page: Page, key: string): Promise<number> {
  await page.evaluate((pressed) => (probe.press = pressed), key);
  return timeOf(page, "letter");
}

/** Types one guess as soon as there is a board to see. It is scored only if no key is lost. */
export async function guessAtOnce(page: Page, word: string): Promise<number> {
  await timeOf(page, "painted");
  await page.keyboard.type(`${word}\n`);
  return timeOf(page, "scored");
}
