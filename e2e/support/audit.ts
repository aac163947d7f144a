import { expect, type Page } from "@playwright/test";
import { violations } from "./axe";
import { misfits } from "./fit";

/** Checks that the screen passes axe and fits, with its dialog if one is open. */
export async function audit({ page }: { page: Page }, screen?: string) {
  // Colors and places are others in the middle of an animation.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect.soft(await violations(page), screen).toEqual([]);
  for (const part of await page.locator("body, dialog[open]").all())
    expect.soft(await misfits(part), screen).toEqual([]);
}
