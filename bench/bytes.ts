// The byte budgets, on the wire. Unlike times they are the same on every machine, so CI holds them.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { GAME_IDS } from "@/lib/games/game";
import { sum } from "@/lib/games/sum";
import { printTable } from "./figures";
import { BROWSER, builtLocales, startSite } from "./site";

const ENGLISH_BUDGET = 50_000;
const BUDGET = 95_000;
const SHOWN = 5;

/** What a first score may wait for, as files of the build. Of the `parts`, it needs one. */
type Needs = { page: string; preloaded: string[]; parts: string[] };

/** A very small file is not compressed. */
const sizeOf = (file: string): number => statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size;

function needsOf(locale: string, game = ""): Needs {
  const [page, data] = [path.join("out", locale, game, "index.html"), path.join("out", locale, "data")];
  const links = readFileSync(page, "utf8").match(/<link rel="preload"[^>]*>/g) ?? [];
  // React writes each link twice.
  const names = [...new Set(links.flatMap((link) => /\/data\/([^"]+)/.exec(link)?.[1] ?? []))];
  if (names.length === 0) throw new Error(`${page} preloads no words.`);
  const parts = readdirSync(data).filter(
    (name) => !names.includes(name) && names.includes(name.replace(/\.\d+\./, ".0.")),
  );
  const inData = (name: string): string => path.join(data, name);
  return { page, preloaded: names.map(inData), parts: parts.map(inData) };
}

/** For the guess whose part is the largest. */
function bytesOf({ page, preloaded, parts }: Needs): { sizes: number[]; total: number } {
  const sizes = [sizeOf(page), sum(preloaded.map(sizeOf)), Math.max(0, ...parts.map(sizeOf))];
  return { sizes, total: sum(sizes) };
}

/** Fails unless a guess that is no goal is scored with the page, its preloaded files and one part, and nothing else. */
async function scoreWithOnly({ preloaded, parts }: Needs): Promise<void> {
  const [site, browser] = [await startSite(), await chromium.launch(BROWSER)];
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    let part: string | undefined;
    await page.route("**", async (route) => {
      const file = path.join("out", new URL(route.request().url()).pathname);
      if (parts.includes(file)) part ??= file;
      if (route.request().isNavigationRequest() || [...preloaded, part].includes(file))
        await route.continue();
    });
    await page.goto(`${site.url}/en`, { waitUntil: "commit" });
    await page.locator("[data-status]").waitFor();
    await page.keyboard.type("aloes\n");
    await page.locator("[data-bulls]").waitFor();
  } finally {
    await browser.close();
    site.stop();
  }
}

export async function run(): Promise<void> {
  const pages = builtLocales().flatMap((locale) =>
    GAME_IDS.map(pageOf).map((game) => {
      const name = path.posix.join("/", locale, game);
      return { name, ...bytesOf(needsOf(locale, game)), budget: name === "/en" ? ENGLISH_BUDGET : BUDGET };
    }),
  );
  const shown = pages
    .sort((a, b) => b.total - a.total)
    .filter(({ name, total, budget }, rank) => rank < SHOWN || /^\/en(\/|$)/.test(name) || total > budget);
  printTable([
    ["Brotli", "page", "preloaded", "largest part", "before the first score", "budget"],
    ...shown.map(({ name, sizes, total, budget }) => [name, ...sizes, total, budget]),
  ]);
  console.log(`The ${pages.length - shown.length} other games' pages need less than the first ${SHOWN}.`);
  await scoreWithOnly(needsOf("en"));
  const broken = pages.filter(({ total, budget }) => total > budget);
  if (broken.length > 0) throw new Error(`Over budget: ${broken.map(({ name }) => name).join(", ")}.`);
}
