import { readLanguage } from "@/catalog/folder";
import { SCORE_ROUTES } from "@/lib/protocol/scores";
import { startApi, type TestApi } from "@/test/api";
import { audit } from "./support/audit";
import type { Player } from "./support/player";
import { expect, test as base } from "./support/profiles";
import { action, addDevice } from "./support/server-steps";
import { withoutServer } from "./support/static-host";
import { answerOf, TODAY, wrongWords } from "./support/words";

/** An API on the players' own day, with no other test's scores. */
const test = base.extend<{ api: TestApi }>({
  api: async ({}, run) => {
    const api = await startApi({ rateScale: 10 });
    await run(api);
    await api.stop();
  },
});

const NOW = new Date("2026-12-25T12:00:00Z");
const card = ({ page }: Player) => page.locator("[data-everybody]");

/** Passes a browser's requests for scores to that API, and returns them as they are made. */
async function connect({ page }: Player, api: TestApi, losesAnswer = () => false) {
  const sent: { body: unknown; cookie: string | null }[] = [];
  await page.route("**/api/v1/scores*", async (route) => {
    const request = route.request();
    sent.push({ body: request.postDataJSON(), cookie: await request.headerValue("cookie") });
    const init = {
      method: request.method(),
      headers: { "content-type": "application/json" },
      body: request.postData(),
    };
    const response = await api.visitor().fetch(`/scores${new URL(request.url()).search}`, init);
    await (losesAnswer()
      ? route.abort()
      : route.fulfill({ status: response.status, json: await response.json() }));
  });
  return sent;
}

async function addScores(api: TestApi, all: (number | undefined)[]) {
  const puzzle = { locale: "en", game: "mastermind", day: String(TODAY), difficulty: "normal" } as const;
  for (const [receipt, tries] of all.entries())
    await api.visitor().call(SCORE_ROUTES.add, { ...puzzle, tries, receipt });
}

test("one tap sends the bare score, which counts once through a lost answer, a reload and a synced device", async ({
  api,
  profile,
}) => {
  const options = { now: NOW, timezoneId: "UTC", viewport: { width: 320, height: 568 } };
  const [phone, laptop] = [await profile(options), await profile(options)];
  let isLosing = true;
  const [sent, sentByLaptop] = [await connect(phone, api, () => isLosing), await connect(laptop, api)];
  await addDevice(phone, laptop);
  await phone.open("en");
  await phone.guess(...wrongWords("en", answerOf(), 2), answerOf());
  await expect(action(phone, "compare")).toBeVisible();
  expect(sent).toEqual([]);
  await action(phone, "compare").click();
  await expect(card(phone)).toContainText("could not be loaded");
  isLosing = false;
  await phone.button("Try again").click();
  await expect(card(phone)).toContainText("Results so far: 1. The chart needs 20.");
  const body = {
    locale: "en",
    game: "mastermind",
    day: "359",
    difficulty: "normal",
    tries: 3,
    receipt: expect.any(Number),
  };
  expect(sent).toEqual([0, 1].map(() => ({ body, cookie: null })));

  await addScores(api, [2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 7, undefined, undefined]);
  await phone.reload();
  await expect(card(phone)).toContainText("Place 3 of 20");
  await expect(card(phone)).toContainText("Not this time: 2");
  await audit(phone);

  await laptop.open("en");
  await expect(action(laptop, "compare")).toBeVisible();
  expect(sentByLaptop).toEqual([]);
  await action(laptop, "compare").click();
  await expect(card(laptop)).toContainText("Place 3 of 20");

  await action(phone, "stop").click();
  await expect(action(phone, "compare")).toBeFocused();
  sent.length = 0;
  await phone.reload();
  await expect(action(phone, "compare")).toBeVisible();
  expect(sent).toEqual([]);
});

test("a hinted game looks without being counted, a loss counts, and archive and practice games send nothing", async ({
  api,
  player,
}) => {
  const sent = await connect(player, api);
  await addScores(api, Array(20).fill(5));
  await player.open("en");
  await player.guess(answerOf());
  // A daily game has no hints, but sync marks it if another device took one in the archive.
  await player.page.evaluate((key) => {
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)!), hinted: true }));
  }, `wordherd:game:en/mastermind/${TODAY}`);
  await player.reload();
  await action(player, "compare").click();
  await expect(card(player)).toContainText("Results so far: 20A game with a hint is not counted.");
  for (const path of [`en?day=${TODAY - 1}`, "en?practice"]) {
    await player.open(path);
    await player.giveUp();
    await expect(action(player, "copy")).toBeVisible();
    await expect(card(player)).toHaveCount(0);
  }
  expect(sent).toEqual([{ body: null, cookie: null }]);
  await player.open("en/colors");
  const tries = readLanguage("en").settings.tries.colors;
  await player.guess(...wrongWords("en", answerOf("en", "colors"), tries));
  await expect(card(player)).toContainText("Results so far: 1.");
  expect(sent[1]?.body).not.toHaveProperty("tries");
});

test("without a server it is not offered @static", async ({ context, player }) => {
  await withoutServer(context);
  await player.open("en");
  await player.guess(answerOf());
  await expect(action(player, "copy")).toBeVisible();
  await expect(action(player, "compare")).toHaveCount(0);
});
