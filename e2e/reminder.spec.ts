import { setTimeout as sleep } from "node:timers/promises";
import { dayAt, REMIND_MS } from "@/lib/reminder/schedule";
import { scratchDatabase } from "@/test/database";
import { startInstance } from "@/test/instance";
import { startPushService, type PushService } from "@/test/push-service";
import { audit } from "./support/audit";
import type { Player } from "./support/player";
import { expect, test as base } from "./support/profiles";
import { stubPush } from "./support/push";
import { action } from "./support/server-steps";
import { withoutServer } from "./support/static-host";
import { answerOf } from "./support/words";

type Site = { service: PushService; origins: string[]; stored: () => Promise<object[]> };

/** Two instances on one database, which may post to a push service on loopback. */
const test = base.extend<{ site: Site }>({
  site: async ({}, run) => {
    const [service, scratch] = [await startPushService(), await scratchDatabase()];
    const env = { ...scratch.env, WORDHERD_ROOT: process.cwd(), WORDHERD_PUSH_SERVICES: service.origin };
    const instances = await Promise.all([startInstance(env), startInstance(env)]);
    const database = scratch.open();
    const stored = () => database.db.selectFrom("reminders").select(["time", "zone", "played_day"]).execute();
    await run({ service, origins: instances.map(({ origin }) => origin), stored });
    service.stop();
    await Promise.all([database.close(), ...instances.map(({ stop }) => stop())]);
    await scratch.remove();
  },
});

const ALLOW = { serviceWorkers: "allow" } as const;

const nextSave = ({ page }: Player) =>
  page.waitForResponse((response) => response.request().method() === "PUT");

async function remindAt(player: Player, time: string) {
  await player.page.locator('[name="time"]').fill(time);
  // The first subscription waits for the service worker to install.
  const saved = nextSave(player);
  await action(player, "remind").dblclick();
  await saved;
  await expect(player.page.locator("[data-reminder]")).toHaveAttribute("data-reminder", time);
}

test("with two instances, a player gets one reminder, which opens Today, and one who has played gets none", async ({
  site,
  profile,
}) => {
  test.slow();
  // Far from midnight.
  const timezoneId = Math.abs(new Date().getUTCHours() - 12) < 9 ? "UTC" : "Etc/GMT-12";
  const [ada, ben] = [
    await profile({ ...ALLOW, timezoneId, baseURL: site.origins[0] }),
    await profile({ ...ALLOW, timezoneId, baseURL: site.origins[1] }),
  ];
  const [adas, bens] = [
    await stubPush(ada.page.context(), site.service),
    await stubPush(ben.page.context(), site.service),
  ];
  const later = new Date(Date.now() - 3_600_000)
    .toLocaleTimeString("sv", { timeZone: timezoneId })
    .slice(0, 5);
  for (const player of [ada, ben]) {
    await player.page.goto("en/today");
    await action(player, "reminder").click();
    await remindAt(player, later);
  }
  const day = dayAt(Date.now(), timezoneId);
  await ben.open("en");
  // A game's page first has to fetch the code that tells the server.
  await Promise.all([nextSave(ben), ben.guess(answerOf("en", "mastermind", day))]);
  await expect.poll(site.stored).toContainEqual(expect.objectContaining({ played_day: day }));
  await ben.page.goto("en/today?reminder");

  const soon = new Date(Date.now() + 15_000).toLocaleTimeString("sv", { timeZone: timezoneId }).slice(0, 5);
  await Promise.all([remindAt(ben, soon), remindAt(ada, soon)]);
  await expect.poll(() => adas[0]?.messages.length, { timeout: 60_000 }).toBeGreaterThan(0);
  // By then each instance has looked again.
  await sleep(REMIND_MS + 1000);
  const message = {
    title: "Wordherd",
    body: "Today’s puzzles are ready.",
    lang: "en",
    dir: "ltr",
    path: "en/today",
  };
  expect([adas, bens].map((all) => all.map(({ messages }) => messages))).toEqual([[[message]], [[]]]);
  expect(await ada.page.context().cookies()).toEqual([]);

  // A headless browser shows no notification, so the worker's calls are recorded instead.
  await ada.page.goto("en/about");
  const shown = await ada.page
    .context()
    .serviceWorkers()[0]
    ?.evaluate(async (text) => {
      const { registration, clients, PushEvent } = globalThis as unknown as Record<string, never>;
      const [title, options] = await new Promise<[string, NotificationOptions]>((resolve) => {
        Object.assign(registration!, {
          showNotification: async (...all: [string, NotificationOptions]) => resolve(all),
        });
        dispatchEvent(
          Object.assign(Reflect.construct(PushEvent!, ["push", { data: text }]), { waitUntil() {} }),
        );
      });
      const opened = await new Promise((openWindow) => {
        Object.assign(clients!, { openWindow });
        dispatchEvent(
          Object.assign(new Event("notificationclick"), {
            notification: { ...options, close() {} },
            waitUntil() {},
          }),
        );
      });
      return [title, options.body, opened];
    }, JSON.stringify(adas[0]?.messages[0]));
  expect(shown).toEqual([message.title, message.body, `${site.origins[0]}/en/today`]);
});

test("a reminder follows the time zone, and ends when turned off, blocked, or deleted with all data", async ({
  site,
  profile,
}) => {
  const player = await profile({ ...ALLOW, baseURL: site.origins[0], viewport: { width: 320, height: 568 } });
  const { page } = player;
  await stubPush(page.context(), site.service);
  await page.goto("en/today?reminder");
  await page.locator('[name="time"]').fill("");
  await action(player, "remind").click();
  await expect(page.locator('[name="time"]')).toBeFocused();
  await remindAt(player, "07:30");
  await audit(player);
  await page.keyboard.press("Escape");
  await expect(action(player, "reminder")).toContainText("7:30");
  await expect(page).toHaveURL(/today$/);

  await page.addInitScript(() => {
    const { resolvedOptions } = Intl.DateTimeFormat.prototype;
    Intl.DateTimeFormat.prototype.resolvedOptions = function () {
      return { ...resolvedOptions.call(this), timeZone: "Asia/Tokyo" };
    };
  });
  await page.goto("en/today?reminder");
  await expect.poll(site.stored).toEqual([{ time: "07:30", zone: "Asia/Tokyo", played_day: 0 }]);
  await action(player, "stop").click();
  await expect.poll(site.stored).toEqual([]);

  await remindAt(player, "08:00");
  await page.evaluate(() => localStorage.setItem("permission", "denied"));
  await page.reload();
  await expect(player.dialog).toContainText("Notifications are not allowed");
  await expect.poll(site.stored).toEqual([]);

  await page.evaluate(() => localStorage.removeItem("permission"));
  await page.reload();
  await remindAt(player, "08:30");
  await page.goto("en/stats");
  await action(player, "delete").click();
  await action(player, "confirm").click();
  await expect(page.getByText("Your data has been deleted.")).toBeVisible();
  expect([await site.stored(), await page.evaluate(() => localStorage.getItem("push"))]).toEqual([[], null]);
});

test("a refused permission, a push service that is not allowed, and an iPhone are explained @hosting", async ({
  profile,
}) => {
  const service = await startPushService();
  for (const [answer, text] of [
    ["denied", "Notifications are not allowed"],
    ["granted", "This browser cannot get notifications"],
  ] as const) {
    const player = await profile(ALLOW);
    await stubPush(player.page.context(), service, answer);
    await player.page.goto("en/today?reminder");
    await action(player, "remind").click();
    await expect(player.dialog).toContainText(text);
    await expect(action(player, "stop")).toHaveCount(0);
  }
  service.stop();
  const iphone = await profile({
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)",
    hasTouch: true,
  });
  await iphone.page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  await iphone.page.goto("en/today?reminder");
  await expect(iphone.dialog).toContainText("need the home screen");
});

test("without a server, the reminder is a calendar file @static", async ({ page, context, player }) => {
  await withoutServer(context);
  await player.open("en");
  await player.button("Menu").click();
  await player.dialog.getByRole("link", { name: "Daily reminder" }).click();
  await page.locator('[name="time"]').fill("20:15");
  const file = await player.save(/calendar/i);
  expect(file.name).toBe("Wordherd.ics");
  const lines = file.text.replaceAll("\r\n ", "").split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining(["DTSTART:20261225T201500", `URL:${page.url().replace(/\/?\?reminder$/, "")}`]),
  );
  await expect(player.dialog).toContainText("Open the downloaded file");
  await expect(action(player, "remind")).toHaveCount(0);
});
