import type { Page } from "@playwright/test";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOfWord } from "@/lib/my-words/my-word";
import { startedWord } from "@/lib/my-words/schedule";

/** Gives the player words that were starred the day before the tests' own, in this order. */
export async function haveWords(page: Page, spellings: string[], locale = "en", step = 0): Promise<void> {
  const entries = spellings.map((spelling, index) => {
    const word = { ...startedWord({ locale, spelling }, Date.UTC(2026, 11, 24, 12) + index), day: 358, step };
    return [STORAGE_PREFIX + keyOfWord(word), JSON.stringify(word)];
  });
  await page.goto("software.txt");
  await page.evaluate((items) => void Object.assign(localStorage, items), Object.fromEntries(entries));
}
