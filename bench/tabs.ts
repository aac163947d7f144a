// From one game's tab to the next on the slow phone, with the site on the device.
import { setTimeout as wait } from "node:timers/promises";
import type { CDPSession } from "puppeteer-core";
import { untilKept } from "@/e2e/support/offline";
import { markRulesSeen } from "@/e2e/support/skip-rules";
import { answerOf } from "@/e2e/support/words";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, type GameId } from "@/lib/games/game";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { median, printTable } from "./figures";
import { whenPainted } from "./page-timing";
import { evaluate, openPlainTab } from "./plain-tab";
import { startSite } from "./site";

const RUNS = 7;
const READING_MS = 3000;
const TAP_MS = 80;
/** Longer than any change of game, so that asking for its time adds nothing to it. */
const CHANGE_MS = 1200;

type Arrival = { time: number; wasPrerendered: boolean };

const SCRIPT = `
  (${String(markRulesSeen)})();
  addEventListener("click", ({ timeStamp }) => (localStorage.tapped = performance.timeOrigin + timeStamp), true);
  window.arrival = ${whenPainted("[data-status=playing]")}.then((time) => ({
    time: performance.timeOrigin + time - localStorage.tapped,
    wasPrerendered: performance.getEntriesByType("navigation")[0].activationStart > 0,
  }));`;

async function winAndRead(page: CDPSession, game: GameId): Promise<void> {
  const keys = [...answerOf("en", game, puzzleNumber(new Date()))];
  for (const key of DEFINITIONS[game].move === "word" ? [...keys, "Enter"] : keys)
    await page.send("Input.dispatchKeyEvent", { type: "keyDown", key });
  await evaluate(page, whenPainted('[data-action="copy"]'));
  await wait(READING_MS);
  await evaluate(page, `document.querySelector("dialog").requestClose()`);
  await wait(CHANGE_MS);
}

async function tapNextTab(page: CDPSession): Promise<void> {
  const tab = `document.querySelector(".tabs [aria-current] + a").getBoundingClientRect().toJSON()`;
  const { x, y, width, height } = await evaluate<DOMRect>(page, tab);
  const press = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 } as const;
  await page.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
  await wait(TAP_MS);
  await page.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
}

const WAYS = [
  { name: "from a finished game", finishes: true, prerenders: true },
  { name: "the same without prerendering", finishes: true, prerenders: false },
  { name: "from an untouched game", finishes: false, prerenders: true },
];

/** For each game after the first, the time from the tap on its tab until its board is painted and takes keys. */
async function changeGames(
  origin: string,
  { finishes, prerenders }: (typeof WAYS)[number],
): Promise<number[]> {
  const tab = await openPlainTab(SCRIPT, prerenders ? [] : ["--disable-features=Prerender2"]);
  let page = await tab.newest();
  await page.send("Page.navigate", { url: `${origin}/en/today` });
  await untilKept({ evaluate: (read) => evaluate(page, `(${String(read)})()`) });
  await page.send("Page.navigate", { url: `${origin}/en` });
  await wait(CHANGE_MS);
  const times: number[] = [];
  for (const game of GAME_IDS.slice(0, -1)) {
    if (finishes) await winAndRead(page, game);
    await tapNextTab(page);
    await wait(CHANGE_MS);
    page = await tab.newest();
    const { time, wasPrerendered } = await evaluate<Arrival>(page, "arrival");
    if (wasPrerendered !== (finishes && prerenders))
      throw new Error(`The game after ${game} was ${wasPrerendered ? "" : "not "}prerendered.`);
    times.push(time);
  }
  await tab.close();
  return times;
}

export async function run(): Promise<void> {
  const site = await startSite();
  const samples = WAYS.map((): number[][] => []);
  for (let turn = 0; turn < RUNS; turn++)
    for (const [index, way] of WAYS.entries()) samples[index]?.push(await changeGames(site.url, way));
  site.stop();
  const games = GAME_IDS.slice(1);
  printTable([
    ["slow phone, ms", ...games.map((game) => `to ${game}`), "target"],
    ...WAYS.map(({ name }, way) => [
      name,
      ...games.map((_, game) => median(samples[way]?.map((times) => times[game] ?? NaN) ?? []).toFixed(0)),
      "300",
    ]),
  ]);
}
