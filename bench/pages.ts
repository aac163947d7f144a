// The pages that links lead strangers to, on the slow phone, beside English's first score.
import { chromium, request, type Page } from "@playwright/test";
import { call } from "@/e2e/support/api";
import { MAIN_GAME } from "@/lib/games/game";
import { fragmentFor } from "@/lib/pack/address";
import { makePackCode } from "@/lib/pack/code";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { packOf } from "@/test/packs";
import { interleaved, printTable, rowsAgainst } from "./figures";
import { whenPainted } from "./page-timing";
import { firstVisit, guessAtOnce } from "./probe";
import { BROWSER, startSite } from "./site";

const RUNS = 5;

/** From the start of the navigation until a frame with the selector's element is painted. */
function timeUntil(page: Page, selector: string): Promise<number> {
  return page.evaluate(whenPainted(selector));
}

async function makeInvitations(url: string): Promise<Record<"group" | "race" | "pack", string>> {
  const host = await request.newContext({ baseURL: url });
  const day = puzzleNumber(new Date());
  await call(host, GROUP_ROUTES.makeGroup, { id: "g".repeat(16), title: "Family", name: "Ann", day });
  const { groups } = await call(host, GROUP_ROUTES.listGroups, { day: String(day) });
  const race = await call(host, RACE_ROUTES.create, {
    locale: "en",
    game: MAIN_GAME,
    rounds: 1,
    seconds: 300,
  });
  const code = await makePackCode(packOf(["house", "garden", "window"]));
  const { link } = await call(host, PACK_ROUTES.makeLink, { code });
  await host.dispose();
  return {
    group: `${url}/en/groups#${groups[0]?.invitation}`,
    race: `${url}/en/race#${race.invitation}`,
    pack: `${url}/en/pack${fragmentFor("short", link)}`,
  };
}

export async function run(): Promise<void> {
  const [site, browser] = [await startSite(), await chromium.launch(BROWSER)];
  const { group, race, pack } = await makeInvitations(site.url);
  const today = `${site.url}/en/today`;
  const cases = [
    ["Today shows the games", today, "[data-today] a", "1.3"],
    ["Today shows the streak", today, "[data-figure]", ""],
    ["a group's invitation can be accepted", group, '[data-action="join"]', "1.9"],
    ["a race's", race, '[data-action="join"]', "1.9"],
    ["a pack's short link", pack, '[data-action="go"]', "1.9"],
  ] as const;
  const [scored = NaN, ...times] = await interleaved(RUNS, [
    () => firstVisit(browser, `${site.url}/en`, (page) => guessAtOnce(page, "stare")),
    ...cases.map(
      ([, url, selector]) =>
        () =>
          firstVisit(browser, url, (page) => timeUntil(page, selector)),
    ),
  ]);
  await browser.close();
  site.stop();

  const row = rowsAgainst(scored);
  printTable([
    ["slow phone", "ms", "ratio", "target"],
    row("English: a guess is scored", scored, ""),
    ...cases.map(([name, , , target], index) => row(name, times[index] ?? NaN, target)),
  ]);
}
