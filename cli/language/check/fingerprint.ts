// `schedule.json` pins ten years of daily words. Edits dated after the pin are left out of the fingerprint,
// so a proper edit needs no new pin, while a deleted line or a back-dated edit fails the check.
import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { readJson, type Language } from "@/catalog/folder";
import { GAME_IDS, type GameId } from "@/lib/games/game";
import { NEVER_IN_ROUNDS } from "@/lib/language/lists";
import { makeDate, parseDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { schedule, type Goal, type GoalLists } from "@/lib/puzzle/schedule";
import { findingOf, type Finding } from "./finding";
import { STOCK } from "@/lib/site/identity";

const FILE = "schedule.json";
const DAYS_AHEAD = 3650;
const PinSchema = v.object({ pinned: v.string(), fingerprints: v.record(v.string(), v.string()) });

/** A pin counts days as the stock site does, so that it holds whichever first day a `site.json` sets. */
const inStockDays = (number: number): number => number + 1 - (parseDate(STOCK.firstDay) ?? 1);

function asOf(goals: readonly Goal[], day: number): Goal[] {
  const ifPast = (number = Infinity): number | undefined => (number <= day ? inStockDays(number) : undefined);
  return goals.map(({ spelling, added, retired, on }) => {
    // A word withdrawn before its start is never drawn, but on that date waiting words may join the round.
    const start = added === undefined ? added : Math.min(added, retired ?? added);
    return {
      spelling,
      on: on
        ?.filter(({ number }) => number <= day)
        .map(({ number, game }) => ({ number: inStockDays(number), game })),
      ...((start ?? day) > day
        ? { retired: NEVER_IN_ROUNDS }
        : { added: ifPast(start), retired: ifPast(retired) }),
    };
  });
}

function fingerprint(locale: string, game: GameId, goals: GoalLists, day: number): string {
  const words = schedule(
    locale,
    game,
    { daily: asOf(goals.daily, day), all: asOf(goals.all, day) },
    inStockDays(day) + DAYS_AHEAD,
  );
  return createHash("sha256").update(words.join("\n")).digest("hex").slice(0, 16);
}

/** Today, also before a site's first day, whose words can then still be chosen. */
const dayToPin = (): number => Math.max(parseDate(STOCK.firstDay) ?? 1, puzzleNumber(new Date()));

export function makePin(code: string, goals: GoalLists, day = dayToPin()): string {
  const fingerprints = Object.fromEntries(
    GAME_IDS.map((game) => [game, fingerprint(code, game, goals, day)]),
  );
  return `${JSON.stringify({ pinned: makeDate(day), fingerprints }, null, 2)}\n`;
}

export function pinSchedule({ code, folder }: Language, goals: GoalLists, day?: number): void {
  writeFileSync(path.join(folder, FILE), makePin(code, goals, day));
}

export function checkSchedule({ code, folder, settings }: Language, goals: GoalLists): Finding[] {
  const pin = existsSync(path.join(folder, FILE)) ? readJson(folder, FILE) : undefined;
  const day = v.is(PinSchema, pin) ? parseDate(pin.pinned) : undefined;
  if (!v.is(PinSchema, pin) || day === undefined) {
    return [
      { file: FILE, message: `missing or unreadable; write it with "wordherd language check ${code} --pin"` },
    ];
  }
  // A game that is newer than the pin draws on the same goals, which the pin guards.
  const pinned = GAME_IDS.filter((game) => game in pin.fingerprints || game in settings.tries);
  const fault =
    'the daily words have changed (mark a goal "added DATE" or "retired DATE" with a future date, or run with --pin if nobody has played yet)';
  const changed = pinned.filter((game) => fingerprint(code, game, goals, day) !== pin.fingerprints[game]);
  if (changed.length === 0) return [];
  const booked = goals.all.filter(({ on }) => on);
  const spellings = (test: (goal: Goal) => boolean | undefined): string[] =>
    booked.filter(test).map(({ spelling }) => spelling);
  return [
    ...findingOf("goals.txt", fault, changed),
    ...findingOf(
      "goals.txt",
      `if these dates are new, they change days that are pinned, up to ${pin.pinned}`,
      spellings(({ on }) => on?.some(({ number }) => number <= day)),
    ),
    ...findingOf(
      "goals.txt",
      'if one of these was no goal before, write "only on DATE", which keeps it out of the other days',
      spellings(({ added, retired }) => (added ?? retired) === undefined),
    ),
  ];
}
