import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { LOCALES } from "./languages";
import { screenKeys } from "./words";
import { skipRules } from "./skip-rules";

/** What a player does on a page. Paths are relative, so that the tests also run under a base path. */
export class Player {
  locale = "en";
  constructor(readonly page: Page) {}

  get game() {
    return this.page.locator("[data-status]");
  }
  get dialog() {
    return this.page.locator("dialog[open]");
  }
  get scoredRows() {
    return this.page.locator("[data-row][data-bulls]");
  }
  get draft() {
    return this.page.locator("[data-row]:not([data-bulls]) [data-tile]");
  }
  key(key: string) {
    return this.page.locator(`[data-key="${key}"]`);
  }
  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(path = "en") {
    this.locale = path.split(/[/?#]/)[0];
    base.skip(!LOCALES.includes(this.locale), "not in this build");
    await this.page.goto(path);
    await this.game.waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.game.waitFor();
  }

  /** Types each word on the physical keyboard, and submits it. */
  async guess(...words: string[]) {
    for (const word of words) {
      await this.page.keyboard.type(word);
      await this.page.keyboard.press("Enter");
    }
    await this.verdict();
  }

  /** A guess may wait for its part of the word list. */
  async verdict() {
    await expect(this.page.locator("[data-waiting]")).toHaveCount(0);
  }

  /** Enters each word as an IME does, through the field and with no keys, and submits it. */
  async compose(...words: string[]) {
    await expect(this.page.locator(".typing input")).toBeFocused();
    const device = await this.page.context().newCDPSession(this.page);
    for (const text of words) {
      await device.send("Input.imeSetComposition", { text: "pin'yin", selectionStart: 7, selectionEnd: 7 });
      await device.send("Input.insertText", { text });
      await this.page.keyboard.press("Enter");
    }
    await device.detach();
    await this.verdict();
  }

  /** Taps each word on the on-screen keyboard, and submits it. */
  async tap(...words: string[]) {
    for (const word of words)
      for (const key of [...screenKeys(this.locale, word), "Enter"]) {
        if ((await this.key(key).count()) === 0) await this.key("Shift").click();
        await this.key(key).click();
      }
    await this.verdict();
  }

  /** Asks for as many steps as a hint can have, and returns the coach's move. */
  async lastHint() {
    await this.page.locator('[data-action="hint"]').click({ clickCount: 3 });
    return (await this.page.locator("[data-hint]").getAttribute("data-hint"))!;
  }

  async giveUp() {
    await this.page.locator('[data-open="give-up"]').click();
    await this.dialog.locator('[data-action="confirm"]').click();
    await expect(this.game).toHaveAttribute("data-status", "lost");
  }

  /** Opens the review of the result, and its table. */
  async openReviewTable() {
    await this.dialog.locator("[data-review] [aria-expanded]").first().click();
    await this.dialog.locator("[data-review] section [aria-expanded]").click();
    await this.dialog.getByRole("table").waitFor();
  }

  async expectDraft(text: string) {
    await expect.poll(async () => (await this.draft.allTextContents()).filter(Boolean).join(" ")).toBe(text);
  }

  /** Presses a button that saves a file, and returns the file. */
  async save(name: string | RegExp) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  async copy() {
    await this.page.locator('[data-action="copy"]').click();
    await expect(
      this.page.locator('div:has(> div > [data-action="copy"]) > [role="status"]'),
    ).not.toBeEmpty();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

type Options = { firstVisit: boolean; now: string };

export const test = base.extend<Options & { player: Player }>({
  firstVisit: [false, { option: true }],
  now: ["2026-12-25T12:00:00Z", { option: true }],
  timezoneId: "UTC",
  // A service worker would answer the requests that tests intercept.
  serviceWorkers: "block",
  permissions: ["clipboard-read", "clipboard-write"],
  player: async ({ page, context, firstVisit, now }, run) => {
    const errors: Error[] = [];
    context.on("weberror", (event) => errors.push(event.error()));
    await context.clock.install({ time: new Date(now) });
    if (!firstVisit) await skipRules(context);
    await run(new Player(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
