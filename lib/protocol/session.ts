// The caller's session, and their stream of live events.
import * as v from "valibot";
import { Id, Nothing } from "./fields";
import { defineRoute } from "./route";

const SessionSchema = v.object({
  /** The export has a file of this name with `false` here, so a static host answers without an error. */
  api: v.boolean(),
  player: v.optional(Id),
  device: v.optional(Id),
  sync: v.optional(v.boolean()),
  /** Why the caller's cookie was not accepted. */
  lost: v.optional(v.picklist(["unknown", "removed"])),
  /** The host takes no new players and no new short links. */
  closed: v.optional(v.literal(true)),
});

export type ApiSession = v.InferOutput<typeof SessionSchema>;

export const SESSION_ROUTES = {
  read: defineRoute({
    method: "GET",
    path: "/session.json",
    summary: "Who the caller is. One without a cookie gets none, and nothing is stored.",
    access: "anyone",
    input: Nothing,
    output: SessionSchema,
  }),
  enrol: defineRoute({
    method: "POST",
    path: "/session",
    summary: "Become a player, unless the caller is one.",
    access: "enrols",
    input: Nothing,
    output: SessionSchema,
  }),
};

export const EVENTS_PATH = "/events";

/** A stream that has been silent for twice this long is dead. */
export const HEARTBEAT_MS = 25_000;

export const LiveEventSchema = v.object({ topic: v.string(), data: v.optional(v.unknown()) });

export type LiveEvent = v.InferOutput<typeof LiveEventSchema>;
