// What a feature gives the API, and what its handlers are given.
import type * as v from "valibot";
import type { OutputOf, Route } from "@/lib/protocol/route";
import type { Db } from "../db/schema";
import type { Events, Teller } from "./events";
import type { Identity } from "./identity";
import type { JsonText } from "./responses";

export type Call<R extends Route = Route> = (R["access"] extends "player" | "enrols"
  ? Identity
  : Partial<Identity>) & {
  input: v.InferOutput<R["input"]>;
  /** Why the caller's cookie counts for nothing. */
  lost?: "unknown" | "removed";
  db: Db;
  events: Events;
  now: number;
  isClosed: boolean;
  /** Makes the caller a new device of this player, and returns its id. The cookie goes out with a success. */
  signIn: (trx: Db, player: string) => Promise<string>;
  signOut: () => void;
  /** For a secret that is short enough to guess: an address has only so many wrong attempts. */
  guessing: <Result>(attempt: () => Promise<Result>) => Promise<Result>;
};

export type Handler = { route: Route; run: (call: Call) => Promise<unknown> };

export function handle<R extends Route>(
  route: R,
  run: (call: Call<R>) => Promise<OutputOf<R> | JsonText>,
): Handler {
  return { route, run: run as Handler["run"] };
}

export type Feature = {
  handlers: readonly Handler[];
  /** Deletes what has expired. Every instance calls it now and then. */
  sweep?: (db: Db, now: number) => Promise<void>;
  /** What must happen before a player's row is deleted, beyond the cascade. `news` goes out after the commit. */
  forget?: (trx: Db, player: string, news: Teller) => Promise<void>;
  /** Moves over what a player had, whose only device has joined another's. Both are locked. */
  mergePlayers?: (trx: Db, from: string, to: string, news: Teller) => Promise<void>;
};
