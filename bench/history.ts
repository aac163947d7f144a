// Ten years of three daily games in three languages, against an empty history. Each visit starts the browser
// again on its profile, so the stores are read from disk.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS } from "@/lib/games/game";
import { BACKUP_FORMAT } from "@/lib/transfer/backup";
import { FORMAT_VERSION } from "@/lib/history/format";
import { makeRecord, type GameRecord } from "@/lib/history/record";
import { startOfDay } from "@/lib/puzzle/calendar";
import { schedule } from "@/lib/puzzle/schedule";
import { interleaved, printTable, rowsAgainst } from "./figures";
import { moveToDay } from "./page-timing";
import { BROWSER, startSite } from "./site";

const DAYS = 3652;
const RUNS = 7;

function tenYears(locale: string): GameRecord[] {
  const language = readLanguage(locale);
  const { read, alphabet } = language.letters;
  return GAME_IDS.filter((game) => DEFINITIONS[game].boardCount.daily === 1).flatMap((game) =>
    schedule(locale, game, readGoals(language), DAYS).map((word, day, words) => {
      const answer = read(word);
      const moves =
        DEFINITIONS[game].move === "letter"
          ? [...new Set([...alphabet.slice(0, 4), ...answer.keys])]
          : words.slice(Math.max(0, day - 4), day + 1);
      const puzzle = {
        locale,
        game,
        mode: "daily",
        number: day + 1,
        answers: [answer],
        tries: DEFINITIONS[game].tries(language.settings.tries, 1, {}),
      } as const;
      return makeRecord(
        { puzzle, difficulty: "normal", moves: moves.map(read) },
        startOfDay(day + 1).getTime(),
      );
    }),
  );
}

async function visit<Result>(profile: string, action: (page: Page) => Promise<Result>): Promise<Result> {
  const context = await chromium.launchPersistentContext(profile, { ...BROWSER, serviceWorkers: "block" });
  try {
    await moveToDay(context, DAYS + 1);
    return await action(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Milliseconds from the start of the navigation until the selector matches. */
function timeUntil(profile: string, url: string, selector: string): Promise<number> {
  return visit(profile, async (page) => {
    await page.addInitScript(`window.readyAt = new Promise((resolve, reject) => {
      new MutationObserver(() => document.querySelector('${selector}') && resolve(performance.now()))
        .observe(document, { subtree: true, attributes: true, childList: true });
      setTimeout(reject, 30000, new Error('The page never showed ${selector}.'));
    })`);
    // The browser's own start-up would otherwise be in the figure.
    await page.waitForTimeout(500);
    await page.goto(url);
    return page.evaluate<number>("window.readyAt");
  });
}

export async function run(): Promise<void> {
  const site = await startSite();
  const folder = mkdtempSync(path.join(tmpdir(), "wordherd-bench-"));
  const [empty, full] = [path.join(folder, "empty"), path.join(folder, "full")];
  const games = ["en", "es", "he"].flatMap(tenYears);
  const buffer = Buffer.from(JSON.stringify({ format: BACKUP_FORMAT, version: FORMAT_VERSION, games }));
  await visit(full, async (page) => {
    await page.goto(`${site.url}/en/stats`, { waitUntil: "networkidle" });
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
    await page.getByRole("button", { name: "Add to my history" }).click();
    await page
      .locator('[data-figure="played"]', { hasText: DAYS.toLocaleString("en") })
      .waitFor({ timeout: 120_000 });
  });

  const [baseline = NaN, game = NaN, emptyStatistics = NaN, statistics = NaN, emptyToday = NaN, today = NaN] =
    await interleaved(RUNS, [
      () => timeUntil(empty, `${site.url}/en`, "[data-status]"),
      () => timeUntil(full, `${site.url}/en`, "[data-status]"),
      () => timeUntil(empty, `${site.url}/en/stats`, "[data-figure]"),
      () => timeUntil(full, `${site.url}/en/stats`, "[data-figure]"),
      () => timeUntil(empty, `${site.url}/en/today`, "[data-figure]"),
      () => timeUntil(full, `${site.url}/en/today`, "[data-figure]"),
    ]);
  const row = rowsAgainst(baseline);
  printTable([
    [`${games.length} games, ${(buffer.length / 1e6).toFixed(1)} MB`, "ms", "ratio", "target"],
    row("game page, empty history", baseline),
    row("game page, ten years", game, "1.10"),
    row("statistics page, empty history", emptyStatistics),
    row("statistics page, ten years", statistics, "3"),
    row("streak on Today, empty history", emptyToday),
    row("streak on Today, ten years", today),
  ]);
  site.stop();
  rmSync(folder, { recursive: true });
}
