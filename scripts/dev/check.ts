// `npm run check:dev`: runs `npm run dev` in a copy of the checkout, edits each kind of file, and watches an open page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { chromium, expect as baseExpect, type Page } from "@playwright/test";
import { freePort } from "../ci/free-port";
import { plainEnv } from "../ci/shell";
import { inCheckout } from "../setup/checkout.js";
import { findHeadlessChromium } from "../setup/chromium.js";

/** Inside the checkout, since Turbopack follows no link to packages outside it. */
const COPY = inCheckout(".dev", "check");
const FOLDERS = [
  "app",
  "browser",
  "catalog",
  "cli",
  "components",
  "lib",
  "locales/en",
  "public",
  "scripts",
  "server",
];
const BOARD = "browser/play/main.ts";
const HOSTS_DATA = path.join(COPY, "hosts-data");
/** Generous, for a busy machine. The times are printed. */
const TIMEOUT_MS = 60_000;
const STOP_MS = 10_000;
const expect = baseExpect.configure({ timeout: TIMEOUT_MS });

function copyCheckout(): void {
  rmSync(COPY, { recursive: true, force: true });
  mkdirSync(COPY, { recursive: true });
  const files = readdirSync(inCheckout()).filter((name) => /\.js(on)?$/.test(name) && name !== "site.json");
  for (const name of [...FOLDERS, ...files])
    cpSync(inCheckout(name), path.join(COPY, name), { recursive: true });
  symlinkSync(inCheckout("node_modules"), path.join(COPY, "node_modules"));
}

/** Returns a function that undoes the edit. */
function edit(name: string, change: (text: string) => string): () => void {
  const file = path.join(COPY, name);
  const before = readFileSync(file, "utf8");
  assert.notEqual(change(before), before, `${name} no longer has the text that this check edits.`);
  writeFileSync(file, change(before));
  return () => writeFileSync(file, before);
}

const append = (name: string, line: string): (() => void) => edit(name, (text) => `${text}${line}\n`);

async function timed(name: string, step: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await step();
  console.log(`${((performance.now() - start) / 1000).toFixed(1).padStart(5)} s  ${name}`);
}

async function checkEdits(page: Page, origin: string): Promise<void> {
  const session = `${origin}/api/v1/session`;
  const askApi = (): Promise<string> => fetch(`${session}.json`).then((response) => response.text());
  const html = page.locator("html");

  await timed("the first page", async () => {
    await expect.poll(() => askApi().catch(String)).toBe('{"api":true}');
    await Promise.all([page.waitForResponse(/words-5/), page.goto(`${origin}/en`)]);
    await page.locator('dialog [data-do="close"]').first().click();
  });
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  assert.equal((await fetch(session, post)).status, 200);
  assert.ok(existsSync(path.join(COPY, ".dev/data")) && !existsSync(HOSTS_DATA), "The API has its own data.");

  /** The page must reload by itself. */
  async function reloadsAfter(
    name: string,
    change: () => unknown,
    result: () => Promise<void>,
  ): Promise<void> {
    await timed(name, async () => {
      const reloaded = page.waitForEvent("load");
      change();
      await reloaded;
      await result();
    });
  }
  const hasMark = (name: string): Promise<void> => expect(html).toHaveAttribute(`data-${name}`);
  const mark = (name: string): string =>
    `globalThis.document?.documentElement.setAttribute("data-${name}", "");`;

  await reloadsAfter(
    "a string",
    () => edit("locales/en/ui.json", (text) => text.replace('"menu": "Menu"', '"menu": "Edited"')),
    () => expect(page.locator('[data-open="menu"]')).toHaveAttribute("aria-label", "Edited"),
  );
  await reloadsAfter(
    "a component",
    () => edit("components/layout/header.tsx", (text) => text.replace("<header", '<header id="edited"')),
    () => expect(page.locator("header#edited")).toBeVisible(),
  );
  await reloadsAfter(
    "a word list",
    () => append("locales/en/guesses.txt", "zzqxj"),
    async () => {
      await page.keyboard.type("zzqxj\n");
      await expect(page.locator("[data-bulls]")).toBeVisible();
    },
  );
  await reloadsAfter(
    "the rules",
    () => append("lib/games/score.ts", mark("rules")),
    () => hasMark("rules"),
  );

  const undo: (() => void)[] = [];
  await reloadsAfter(
    "a syntax error in the board, and one in a route",
    () => undo.push(append(BOARD, "const = ;"), append("server/session.ts", "const = ;")),
    async () => {
      await expect(page.getByText(BOARD)).toBeVisible();
      await expect.poll(askApi).toContain("could not start");
    },
  );
  await reloadsAfter(
    "the board",
    () => {
      for (const restore of undo) restore();
      append(BOARD, mark("edited"));
    },
    () => hasMark("edited"),
  );
  await timed("a route", async () => {
    edit("server/session.ts", (text) => text.replace("api: true", "api: false"));
    await expect.poll(askApi, { intervals: [100] }).toBe('{"api":false}');
  });
}

copyCheckout();
const port = String(await freePort());
// In a process group of its own, as in a terminal.
const dev = spawn("npm", ["run", "dev", "--", "--hostname", "127.0.0.1", "--port", port], {
  cwd: COPY,
  env: plainEnv({ WORDHERD_DATA: HOSTS_DATA, DATABASE_URL: "not for development" }),
  detached: true,
});
await once(dev, "spawn");
const group = -Number(dev.pid);
let log = "";
for (const output of [dev.stdout, dev.stderr]) output.on("data", (data: Buffer) => (log += data));

process.on("exit", () => dev.stdout.closed || process.kill(group, "SIGKILL"));

const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  await checkEdits(page, `http://127.0.0.1:${port}`);
  await timed("Ctrl+C", async () => {
    process.kill(group, "SIGINT");
    // "close" waits for every process that holds the output, so also for one that was left behind.
    await once(dev, "close", { signal: AbortSignal.timeout(STOP_MS) });
  });
} catch (error) {
  console.error(log);
  throw error;
} finally {
  await browser.close();
}
rmSync(COPY, { recursive: true });
console.log("\n`npm run dev` shows each kind of edit, survives syntax errors, and stops.");
