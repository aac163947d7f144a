// The screens that take large inputs, on the slow phone: at a usual size, and at ten times that or the limit.
import { chromium, type Page } from "@playwright/test";
import { listLocales, readGoals, readLanguage } from "@/catalog/folder";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOfWord } from "@/lib/my-words/my-word";
import { reviewedWord, startedWord } from "@/lib/my-words/schedule";
import { PACK_LIMITS } from "@/lib/pack/pack";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { copiedChat } from "@/test/chats";
import { scratchDatabase, type Scratch } from "@/test/database";
import { startInstance } from "@/test/instance";
import { median, printTable } from "./figures";
import { DAYS, fillGroup } from "./groups";
import { moveToDay, timeToAct, timeToOpen, timeToPress } from "./page-timing";
import { BROWSER } from "./site";
import { PHONE, slowDown } from "./slow-phone";

const RUNS = 3;

/** Milliseconds, by the name of the step. */
type Times = Record<string, number>;
type Host = { server: Awaited<ReturnType<typeof startInstance>>; scratch: Scratch };
type Benchmark = { run: () => Promise<void> };

function goals(count: number): string[] {
  const { all } = readGoals(readLanguage("en"));
  if (all.length < count) throw new Error(`English has fewer than ${count} goals.`);
  return all.slice(0, count).map(({ spelling }) => spelling);
}

/** Fills the browser's cache at full speed, so that what is timed is a return visit. */
async function arrive(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => Object.keys(document.body).some((key) => key.startsWith("__react")));
  await slowDown(page);
}

async function timePicker(page: Page): Promise<Times> {
  await arrive(page, "en/today/");
  return {
    open: await timeToPress(page, '[data-open="language"]', "dialog [hreflang]"),
    "a key": await timeToAct(page, () => page.locator('[type="search"]').press("s"), '[value="s"]'),
  };
}

async function timePack(page: Page, size: number): Promise<Times> {
  const lines = goals(size).map((word, index) => `${word}\tthe word on page ${index + 1} of our reader`);
  await arrive(page, "en/pack/");
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\n"));
  const field = page.locator('[name="words"]');
  const times = {
    paste: await timeToAct(page, () => field.press("ControlOrMeta+v"), `[data-read="${size}"]`),
    "a key": await timeToAct(page, () => field.press("s"), "[data-read]"),
    "make the link": await timeToPress(page, '[data-action="start"]', "[data-link]"),
  };
  const link = (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
  return {
    ...times,
    "open it": await timeToOpen(page, link, '[data-action="go"]'),
    "first word": await timeToPress(page, '[data-action="go"]', "[data-key]"),
  };
}

async function timeChat(page: Page, size: number): Promise<Times> {
  const file = { name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(copiedChat(size)) };
  await arrive(page, "en/league/");
  return {
    preview: await timeToAct(page, () => page.locator('[type="file"]').setInputFiles(file), "[data-sender]"),
    table: await timeToPress(page, '[data-action="confirm"]', "[data-player]"),
  };
}

/** The cookie of each group's owner, by its size. */
const owners = new Map<number, string>();

async function timeGroup(page: Page, size: number, { server, scratch }: Host): Promise<Times> {
  const cookie = owners.get(size) ?? (await fillGroup(server, scratch, size)).owner.cookie;
  owners.set(size, cookie);
  await moveToDay(page.context(), DAYS);
  await page.goto("software.txt");
  const [name = "", value = ""] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: page.url() }]);
  await arrive(page, "en/groups/");
  await page.locator("[data-player]").first().waitFor();
  return {
    open: await timeToOpen(page, "en/groups/", "[data-player]"),
    "all time": await timeToPress(page, 'label:has-text("All time")', '[aria-label="All time"]'),
    "full table": await timeToPress(page, "section > button.link", 'table[role="table"]'),
  };
}

/** Each word has been found once, and half of them are due. */
async function timeMyWords(page: Page, size: number): Promise<Times> {
  const entries = goals(size).map((spelling, index) => {
    const at = Date.now() - (index % 6) * DAY_MS;
    const word = reviewedWord(startedWord({ locale: "en", spelling }, at - DAY_MS), [spelling], true, at);
    return [STORAGE_PREFIX + keyOfWord(word), JSON.stringify(word)] as const;
  });
  await page.goto("software.txt");
  await page.evaluate((items) => void Object.assign(localStorage, items), Object.fromEntries(entries));
  await arrive(page, "en/words/");
  const times = {
    open: await timeToOpen(page, "en/words/", "[data-word] p"),
    remove: await timeToPress(page, '[data-action="remove"]', '[data-action="undo"]'),
    "first clue": await timeToPress(page, '[data-action="go"]', "[data-clue]"),
  };
  await page.keyboard.type("q".repeat(await page.locator(".row-draft [data-tile]").count()));
  return {
    ...times,
    score: await timeToPress(page, '[data-key="Enter"]', "[data-bulls]"),
    "the day's game": await timeToOpen(page, "en/", "[data-status]"),
  };
}

function benchmark(
  sizes: number[],
  time: (page: Page, size: number, host: Host) => Promise<Times>,
): Benchmark {
  async function run(): Promise<void> {
    const scratch = await scratchDatabase("sqlite");
    const root = process.env.WORDHERD_ROOT ?? process.cwd();
    const server = await startInstance({ ...scratch.env, WORDHERD_ROOT: root });
    const browser = await chromium.launch(BROWSER);
    const runs = sizes.map((): Times[] => []);
    for (let run = 0; run < RUNS; run++)
      for (const [index, size] of sizes.entries()) {
        const page = await browser.newPage({
          ...PHONE,
          baseURL: server.origin,
          serviceWorkers: "block",
          permissions: ["clipboard-write"],
        });
        runs[index]?.push(await time(page, size, { server, scratch }));
        await page.close();
      }
    const steps = Object.keys(runs[0]?.[0] ?? {}).map((step) => [
      step,
      ...runs.map((all) => median(all.map((times) => times[step] ?? NaN)).toFixed(0)),
    ]);
    printTable([["ms", ...sizes], ...steps]);
    await browser.close();
    await server.stop();
    await scratch.remove();
  }
  return { run };
}

export const picker = benchmark([listLocales().length], timePicker);
export const pack = benchmark([PACK_LIMITS.words / 10, PACK_LIMITS.words], timePack);
export const chat = benchmark([5000, 50_000], timeChat);
export const groupPage = benchmark([20, GROUP_LIMITS.members], timeGroup);
export const myWords = benchmark([200, 2000], timeMyWords);
