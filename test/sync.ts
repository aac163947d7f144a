import type { StoreEntry } from "@/lib/history/kind";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import { newSecret } from "@/server/api/secrets";
import type { Visitor } from "./visitor";

const WORDS = ["stare", "cloud", "begin", "shore", "plant", "crumb", "fight", "wagon"];

/** A game of Colors with so many moves. With `finishedAt`, the last of them wins. */
export function gameEntry(number: number, moves = 1, finishedAt?: number, locale = "en"): StoreEntry {
  const played = WORDS.slice(0, moves);
  const game = { version: 1, locale, game: "colors", mode: "daily", number, answer: "beget", tries: 9 };
  const ending = finishedAt && {
    moves: [...played.slice(0, -1), "beget"],
    result: { won: true, tries: moves },
    finishedAt,
  };
  const value = { ...game, difficulty: "normal", moves: played, startedAt: 1_767_225_600_000, ...ending };
  return [`game:${locale}/colors/${number}`, value];
}

export const joining = (key: string) => ({ key, name: "Laptop", attempt: newSecret() });

export const startSync = (visitor: Visitor) => visitor.call(DEVICE_ROUTES.start, { name: "Phone" });

export async function addDevice(owner: Visitor, visitor: Visitor) {
  await visitor.call(DEVICE_ROUTES.join, joining((await startSync(owner)).secret));
  return visitor;
}

export const exchange = (visitor: Visitor, entries: StoreEntry[] = [], cursor?: string) =>
  visitor.call(SYNC_ROUTES.exchange, { entries, cursor });

/** All that the server has, page by page. */
export async function readAll(visitor: Visitor) {
  const pages = [await exchange(visitor)];
  for (let last; (last = pages.at(-1))?.hasMore;) pages.push(await exchange(visitor, [], last.cursor));
  return {
    entries: pages.flatMap(({ entries }) => entries),
    cursor: pages.at(-1)?.cursor,
    pages: pages.length,
  };
}

/** An entry of a kind that the server passes on unread. */
export const entry = (name: string | number, text = "") => [`note:${name}`, { version: 1, text }] as const;

export async function withSync(visitor: Visitor) {
  await startSync(visitor);
  return visitor;
}

export async function syncedKeys(visitor: Visitor) {
  return (await readAll(visitor)).entries.map(([key]) => key).sort();
}
