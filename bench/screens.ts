// The screens that take large inputs, on the slow phone: at a usual size, and at ten times that or the limit.
import { chromium, type Page } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOfWord } from "@/lib/my-words/my-word";
import { reviewedWord, startedWord } from "@/lib/my-words/schedule";
import { PACK_LIMITS } from "@/lib/pack/pack";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { copiedChat } from "@/test/chats";
import { scratchDatabase } from "@/test/database";
import { startInstance } from "@/test/instance";
import { median, printTable } from "./figures";
import { DAYS, fillGroup } from "./groups";
import { moveToDay, timeToAct, timeToOpen, timeToPress } from "./page-timing";
import { BROWSER } from "./site";
import { PHONE, slowDown } from "./slow-phone";

const RUNS = Number(process.env.R ?? 3);
const DAY_MS = 86_400_000;

/** Milliseconds, by the name of the step. */
type Times = Record<string, number>;
type Screen = [name: string, sizes: number[], time: (page: Page, size: number) => Promise<Times>];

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

async function timeGroup(page: Page, cookie: string): Promise<Times> {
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

/** `SCREENS=pack,chat` times only those. */
export async function run(): Promise<void> {
  const scratch = await scratchDatabase("sqlite");
  const server = await startInstance({
    ...scratch.env,
    WORDHERD_ROOT: process.env.WORDHERD_ROOT ?? process.cwd(),
  });
  const browser = await chromium.launch(BROWSER);
  const cookies = new Map<number, string>();
  async function ownersCookie(size: number): Promise<string> {
    const cookie = cookies.get(size) ?? (await fillGroup(server, scratch, size)).owner.cookie;
    cookies.set(size, cookie);
    return cookie;
  }
  const screens: Screen[] = [
    ["picker", [1], timePicker],
    ["pack", [PACK_LIMITS.words / 10, PACK_LIMITS.words], timePack],
    ["chat", [5000, 50_000], timeChat],
    ["group", [20, GROUP_LIMITS.members], async (page, size) => timeGroup(page, await ownersCookie(size))],
    ["my-words", [200, 2000], timeMyWords],
  ];

  for (const [name, sizes, time] of screens) {
    if (process.env.SCREENS?.split(",").includes(name) === false) continue;
    const runs = sizes.map((): Times[] => []);
    for (let run = 0; run < RUNS; run++)
      for (const [index, size] of sizes.entries()) {
        const page = await browser.newPage({
          ...PHONE,
          baseURL: server.origin,
          serviceWorkers: "block",
          permissions: ["clipboard-write"],
        });
        runs[index]?.push(await time(page, size));
        await page.close();
      }
    const steps = Object.keys(runs[0]?.[0] ?? {}).map((step) => [
      `  ${step}`,
      ...runs.map((all) => median(all.map((times) => times[step] ?? NaN)).toFixed(0)),
    ]);
    printTable([[`${name}, ms`, ...(sizes.length > 1 ? sizes : [])], ...steps]);
  }
  await browser.close();
  await server.stop();
  await scratch.remove();
}
