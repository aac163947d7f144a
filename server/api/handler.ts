// What a feature gives the API, and what its handlers are given.
import type * as v from "valibot";
import type { OutputOf, Route } from "@/lib/protocol/route";
import type { Db } from "../db/schema";
import type { Events, Publisher } from "./events";
import type { Identity } from "./identity";
import type { Rate } from "./rates";
import type { JsonText } from "./responses";

export type Call<R extends Route = Route> = (R["access"] extends "player" | "enrols"
  ? Identity
  : Partial<Identity>) & {
  input: v.InferOutput<R["input"]>;
  /** Why the caller's cookie was not accepted. */
  lost?: "unknown" | "removed";
  db: Db;
  events: Events;
  now: number;
  isClosed: boolean;
  pushServices: readonly string[];
  /**
   * Makes the caller a new device of this player, and returns its id. The cookie is set only if the request
   * succeeds.
   */
  signIn: (trx: Db, player: string) => Promise<string>;
  signOut: () => void;
  /** Wraps an attempt at a secret that is short enough to guess, and limits the wrong attempts of an address. */
  limitGuesses: <Result>(attempt: () => Promise<Result>) => Promise<Result>;
  /** Limits how often the work may succeed for one address and one subject. */
  limitFor: <Result>(rate: Rate, subject: string, work: () => Promise<Result>) => Promise<Result>;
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
  /** Cleans up what the cascade does not, before a player's row is deleted. Events are sent after the commit. */
  forget?: (trx: Db, player: string, publisher: Publisher) => Promise<void>;
  /** Moves a player's data to another player, whom their only device has joined. Both players are locked. */
  mergePlayers?: (trx: Db, from: string, to: string, publisher: Publisher) => Promise<void>;
};
