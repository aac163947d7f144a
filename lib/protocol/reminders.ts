// A daily Web Push. The subscription's address is known only to its browser, and so serves as the reminder's secret.
import * as v from "valibot";
import { LanguageCode, Nothing } from "./fields";
import { defineRoute } from "./route";

const base64Url = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[\w-]+$/), v.length(length));

const Endpoint = v.pipe(v.string(), v.maxLength(2000));
/** A point on the curve P-256. */
const PublicKey = base64Url(87);

const TimeOfDay = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/));

export const REMINDER_ROUTES = {
  readKey: defineRoute({
    method: "GET",
    path: "/reminders/key",
    summary: "The server's public VAPID key, to subscribe with.",
    access: "anyone",
    input: Nothing,
    output: v.object({ key: PublicKey }),
  }),
  save: defineRoute({
    method: "PUT",
    path: "/reminders",
    summary:
      "Set or change a subscription's reminder. 403: its push service is not allowed. 409: the server has another key.",
    access: "anyone",
    rate: "reminder",
    input: v.object({
      endpoint: Endpoint,
      p256dh: PublicKey,
      auth: base64Url(22),
      serverKey: PublicKey,
      /** The site's host name, which push services want as the sender's contact. */
      host: v.pipe(v.string(), v.regex(/^[\w.:[\]-]{1,253}$/)),
      locale: LanguageCode,
      /** The notification's language. Without it, or if the site lacks it, that is `locale`. */
      ui: v.optional(LanguageCode),
      time: TimeOfDay,
      zone: v.pipe(v.string(), v.regex(/^[\w/+:-]{1,64}$/)),
      /** The last day of which a daily game is finished, or 0. */
      playedDay: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
    output: Nothing,
  }),
  remove: defineRoute({
    method: "DELETE",
    path: "/reminders",
    summary: "Delete a subscription's reminder, if it has one.",
    access: "anyone",
    input: v.object({ endpoint: Endpoint }),
    output: Nothing,
  }),
};

/** What a push carries. A tap opens `path`, which is below the site's. */
export type ReminderMessage = {
  title: string;
  body: string;
  lang: string;
  dir: "ltr" | "rtl";
  path: string;
};
