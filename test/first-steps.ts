import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import type { Visitor } from "./visitor";

/** An entry of a kind that the server passes on unread. */
export const entry = (name: string | number, text = "") => [`note:${name}`, { version: 1, text }] as const;

export async function withSync(visitor: Visitor) {
  await visitor.call(DEVICE_ROUTES.start, { name: "Phone" });
  return visitor;
}

export async function syncedKeys(visitor: Visitor) {
  const keys: string[] = [];
  for (let cursor: string | undefined, hasMore = true; hasMore;) {
    const page = await visitor.call(SYNC_ROUTES.exchange, { cursor, entries: [] });
    keys.push(...page.entries.map(([key]) => key));
    ({ cursor, hasMore } = page);
  }
  return keys.sort();
}

export function makeRace(visitor: Visitor) {
  return visitor.call(RACE_ROUTES.create, {
    locale: "en",
    game: "colors",
    rounds: 1,
    seconds: 600,
    name: "Ada",
  });
}
