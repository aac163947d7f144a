// One Web Push. The library encrypts and signs it, and `fetch` sends it, since the library has no overall timeout.
import { translator } from "@/catalog/strings";
import type { ReminderMessage } from "@/lib/protocol/reminders";
import { SITE } from "@/lib/site/identity";
import type { Tables } from "../db/schema";
import { hasLanguage, languageOf } from "../words/words";
import { whenFree } from "../yielding";
import type { PushKeys } from "./keys";

/** `later`: it was surely not delivered, and another try may work. After `failed`, such as a timeout, it may have been. */
export type PushOutcome = "sent" | "gone" | "later" | "failed";

const TIMEOUT_MS = 10_000;
const NOT_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "EHOSTUNREACH"];

const bodies = new Map<string, string>();

function messageOf({ locale, ui }: Tables["reminders"]): string {
  const lang = ui && hasLanguage(ui) ? ui : locale;
  const body = bodies.get(lang) ?? translator(lang)("reminder.message");
  bodies.set(lang, body);
  const dir = languageOf(lang).settings.direction;
  return JSON.stringify({
    title: SITE.name,
    body,
    lang,
    dir,
    path: `${locale}/today`,
  } satisfies ReminderMessage);
}

function outcomeOf({ ok, status }: Response): PushOutcome {
  if (ok) return "sent";
  if (status === 404 || status === 410) return "gone";
  return status === 429 || status >= 500 ? "later" : "failed";
}

/** The push service keeps the message for `keepSeconds` if the device is off. */
export async function push(
  reminder: Tables["reminders"],
  keys: PushKeys,
  keepSeconds: number,
): Promise<PushOutcome> {
  const { endpoint, p256dh, auth, host } = reminder;
  const { generateRequestDetails } = await import("web-push");
  try {
    const { headers, body } = await whenFree(() =>
      generateRequestDetails({ endpoint, keys: { p256dh, auth } }, messageOf(reminder), {
        vapidDetails: {
          subject: `https://${host}`,
          publicKey: keys.public_key,
          privateKey: keys.private_key,
        },
        TTL: keepSeconds,
        // A dozing phone holds back a message of normal urgency.
        urgency: "high",
      }),
    );
    const response = await fetch(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return outcomeOf(response);
  } catch (error) {
    const { cause } = error as { cause?: { code?: string } };
    return NOT_CONNECTED.includes(cause?.code ?? "") ? "later" : "failed";
  }
}
