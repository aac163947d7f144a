import type { Page } from "@playwright/test";

/** Holds every script file back, and returns the function that lets them through. */
export async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  return release;
}
