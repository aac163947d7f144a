import { expect, type Page } from "@playwright/test";
import { violations } from "./axe";
import { misfits } from "./fit";

/** Checks that the screen passes axe and fits, with its dialog if one is open. */
export async function audit({ page }: { page: Page }, screen?: string) {
  // An animation would change the colors and places that are measured.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect.soft(await violations(page), screen).toEqual([]);
  for (const part of await page.locator("body, main, dialog[open]").all())
    expect.soft(await misfits(part), screen).toEqual([]);
}
