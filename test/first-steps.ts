import { RACE_ROUTES } from "@/lib/protocol/races";
import { readAll, startSync } from "./sync";
import type { Visitor } from "./visitor";

/** An entry of a kind that the server passes on unread. */
export const entry = (name: string | number, text = "") => [`note:${name}`, { version: 1, text }] as const;

export async function withSync(visitor: Visitor) {
  await startSync(visitor);
  return visitor;
}

export async function syncedKeys(visitor: Visitor) {
  return (await readAll(visitor)).entries.map(([key]) => key).sort();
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
