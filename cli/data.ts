// `wordherd data`: what the server stores, and removing some of it.
import { InputError } from "@/catalog/input-error";
import { parseFragment } from "@/lib/pack/address";
import { DAY_MS } from "@/lib/puzzle/calendar";
import type { Database } from "@/server/db/database";
import type { Db } from "@/server/db/schema";
import { itemsOf, totalsOf, type Item } from "@/server/upkeep/inventory";
import { findUnused, prune } from "@/server/upkeep/pruning";
import { REMOVALS, type RemovableKind } from "@/server/upkeep/removals";
import { withStoredData } from "./database";
import { printable } from "./printable";

type Options = { data?: string };

function printRows(rows: (string | number)[][]): void {
  process.stdout.write(rows.map((row) => `${row.join("\t")}\n`).join(""));
}

function printItems(items: readonly Item[]): void {
  const dateOf = (time: number | null): string => (time ? new Date(time).toISOString().slice(0, 10) : "");
  printRows(items.map(({ id, bytes, time, about }) => [id, bytes, dateOf(time), printable(about ?? "")]));
}

export function printTotals({ data }: Options): Promise<void> {
  return withStoredData(data, async ({ db }) => {
    const rows = (await totalsOf(db)).map(({ kind, count, bytes }) => [kind, count, bytes]);
    printRows([["kind", "count", "bytes"], ...rows]);
  });
}

export function printList(kind: RemovableKind, { data }: Options): Promise<void> {
  return withStoredData(data, async ({ db }) => printItems(await itemsOf(db, kind)));
}

/** Accepts a URL too, since that is what a host gets in a complaint. */
async function idIn(db: Db, kind: RemovableKind, text: string): Promise<string> {
  const fragment = text.slice(Math.max(0, text.indexOf("#")));
  const address = parseFragment(fragment);
  const named =
    /[?&]group=([\w-]+)/.exec(text)?.[1] ?? /^#?([\w-]+(?:\.\w+)?)/.exec(address?.rest ?? fragment)?.[1];
  if (kind !== "group") return named ?? text;
  const invited = db
    .selectFrom("groups")
    .select("id")
    .where("invitation", "=", named ?? "");
  return (await invited.executeTakeFirst())?.id ?? named?.split(".")[0] ?? text;
}

async function scrub(database: Database): Promise<void> {
  await database.scrub().catch(({ message }: Error) => {
    console.error(`The rows are gone, but the file could not be rewritten without their traces: ${message}`);
  });
}

export function remove(kind: RemovableKind, text: string, { data }: Options): Promise<void> {
  return withStoredData(data, async (database) => {
    const id = await idIn(database.db, kind, text.trim());
    if (!(await database.db.transaction().execute((trx) => REMOVALS[kind](trx, id))))
      throw new InputError(`There is no ${kind} "${text}". \`wordherd data list ${kind}\` prints their ids.`);
    console.error(`Removed the ${kind} ${id}.`);
    await scrub(database);
  });
}

export function prunePlayers({ data, days, yes }: Options & { days: string; yes?: boolean }): Promise<void> {
  if (!/^[1-9]\d{0,5}$/.test(days))
    throw new InputError(`--days must be a whole number from 1 up, not "${days}".`);
  const before = Date.now() - Number(days) * DAY_MS;
  return withStoredData(data, async (database) => {
    const { players, groups, recoverable } = await findUnused(database.db, before);
    if (players.length === 0) return console.error(`No player has been unused for ${days} days.`);
    printItems(players);
    const bytes = players.reduce((sum, player) => sum + player.bytes, 0);
    console.error(
      `Players unused for ${days} days: ${players.length}, with ${bytes} bytes of synced history. ` +
        `With a recovery link: ${recoverable}. Groups that would be left empty, and go too: ${groups}.`,
    );
    if (!yes) return console.error("Nothing was removed. Add --yes to remove them.");
    console.error(`Players removed: ${await prune(database.db, players, before)}.`);
    await scrub(database);
  });
}
