import type { Page } from "@playwright/test";

/** Holds these requests back, and returns the function that lets them through. */
export async function hold(page: Page, files: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

export const holdScripts = (page: Page) => hold(page, "**/*.js");
