// Turning sync on and off, and the devices that share it.
import * as v from "valibot";
import { Id, Name, Nothing, Secret } from "./fields";
import { defineRoute } from "./route";

export const INVITATION_MS = 10 * 60_000;
export const MOST_DEVICES = 30;
/** One more invitation replaces the oldest. */
export const MOST_INVITATIONS = 5;

const InvitationSchema = v.object({ secret: Secret, code: v.string() });

const DevicesSchema = v.object({
  /** Removing a device that `knowsRecovery`, since it has made or used that link, ends the link. */
  devices: v.array(v.object({ id: Id, name: v.string(), seenAt: v.number(), knowsRecovery: v.boolean() })),
  hasRecovery: v.boolean(),
});

export type DeviceInvitation = v.InferOutput<typeof InvitationSchema>;
export type Devices = v.InferOutput<typeof DevicesSchema>;

export const DEVICE_ROUTES = {
  start: defineRoute({
    method: "POST",
    path: "/sync/start",
    summary: "Turn sync on, unless it is, and get an invitation for another device.",
    access: "enrols",
    input: v.object({ name: Name }),
    output: InvitationSchema,
  }),
  invite: defineRoute({
    method: "POST",
    path: "/sync/invitations",
    summary: "Get a link's secret and a code, one of which adds one device within ten minutes.",
    access: "player",
    input: Nothing,
    output: InvitationSchema,
  }),
  recovery: defineRoute({
    method: "PUT",
    path: "/sync/recovery",
    summary: "Get a secret that adds devices until it is replaced. The one before stops working.",
    access: "player",
    input: Nothing,
    output: v.object({ secret: Secret }),
  }),
  join: defineRoute({
    method: "POST",
    path: "/sync/join",
    summary: "Become a device of the player who made this secret or code.",
    access: "anyone",
    input: v.object({
      key: v.pipe(v.string(), v.maxLength(100)),
      name: Name,
      /** Random, and the same in each try, so that a caller whose answer was lost can ask again. */
      attempt: Secret,
      /** A caller who has other devices or a recovery link keeps them, and the secret's maker joins the caller instead. */
      keepsDevices: v.optional(v.boolean()),
    }),
    output: v.object({ isNew: v.boolean() }),
  }),
  list: defineRoute({
    method: "GET",
    path: "/sync/devices",
    summary: "The caller's devices, the oldest first.",
    access: "player",
    input: Nothing,
    output: DevicesSchema,
  }),
  rename: defineRoute({
    method: "PATCH",
    path: "/sync/devices/:id",
    summary: "Rename one of the caller's devices.",
    access: "player",
    input: v.object({ id: Id, name: Name }),
    output: Nothing,
  }),
  remove: defineRoute({
    method: "DELETE",
    path: "/sync/devices/:id",
    summary: "Remove another device of the caller's, and end the links that it made or used.",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
  stop: defineRoute({
    method: "POST",
    path: "/sync/stop",
    summary: "Stop syncing this device. If nobody else could reach the server's copy, that is deleted.",
    access: "player",
    input: Nothing,
    output: Nothing,
  }),
  forgetDevice: defineRoute({
    method: "DELETE",
    path: "/device",
    summary:
      "Forget this browser, and its cookie. Its player is deleted too, unless they have another device or a recovery link.",
    access: "anyone",
    input: Nothing,
    output: Nothing,
  }),
  forget: defineRoute({
    method: "DELETE",
    path: "/player",
    summary: "Delete all that the server has of the caller, with every device.",
    access: "player",
    input: Nothing,
    output: Nothing,
  }),
};
