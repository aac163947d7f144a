// Times what a player sees in a page, by the page's own clock.
import type { BrowserContext, Page } from "@playwright/test";
import { startOfDay } from "@/lib/puzzle/calendar";

/** A script for the time at which the selector matches and that is painted. */
export const whenPainted = (selector: string): string => `(async () => {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(${JSON.stringify(selector)}));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
})()`;

/** From the start of the navigation until the selector is painted. */
export async function timeToOpen(page: Page, url: string, selector: string): Promise<number> {
  // Otherwise a change of the fragment alone would load nothing.
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate<number>(whenPainted(selector));
}

/** From the action's first event until the selector is painted. */
export async function timeToAct(page: Page, act: () => Promise<void>, selector: string): Promise<number> {
  await page.evaluate(`window.timed = new Promise((resolve) => {
    for (const type of ["click", "keydown", "input"]) addEventListener(type, resolve, { capture: true, once: true });
  }).then(async ({ timeStamp }) => (await ${whenPainted(selector)}) - timeStamp); undefined`);
  await act();
  return page.evaluate<number>("window.timed");
}

export function timeToPress(page: Page, button: string, selector: string): Promise<number> {
  return timeToAct(page, () => page.locator(button).last().click(), selector);
}

/** Only the date is moved: a mocked clock would mock the timer that we measure with. */
export async function moveToDay(target: BrowserContext | Page, day: number): Promise<void> {
  await target.addInitScript(`{
    const shift = ${startOfDay(day).getTime() + 3_600_000} - Date.now();
    Date = class extends Date {
      constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
      static now() { return super.now() + shift; }
    };
  }`);
}
