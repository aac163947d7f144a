// Turning the push reminder on and off, and keeping the server's copy current.
import { GAMES } from "@/lib/history/record-merge";
import { codeOf } from "@/lib/protocol/api-error";
import { REMINDER_ROUTES } from "@/lib/protocol/reminders";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { lastPlayedDay } from "@/lib/reminder/played";
import { toBase64Url } from "@/lib/text/base64url";
import { account } from "../api/account";
import { Backoff } from "../api/backoff";
import { call } from "../api/call";
import { readSetting } from "../interface/setting";
import { store } from "../store/store";
import { storedReminder } from "./stored";
import { currentSubscription, subscribe } from "./subscription";

type State = { locale: string; ui?: string; time: string; zone: string; playedDay: number };

/** One change at a time in all tabs, so that an update cannot bring back a reminder that was just turned off. */
const exclusively = async (change: () => Promise<void>): Promise<void> =>
  navigator.locks.request("wordherd-reminder", change);

function stateOf(locale: string, time: string): State {
  // eslint-disable-next-line no-restricted-syntax -- it asks only for the time zone
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A clock that was once set ahead may have left games of later days. A flight can leave tomorrow's.
  const games = store.journal.list(GAMES).filter(({ number = 0 }) => number <= puzzleNumber(new Date()) + 1);
  return { locale, ui: readSetting() || undefined, time, zone, playedDay: lastPlayedDay(games) };
}

/**
 * With the day, a day's first visit renews the reminder, and repairs it after a restore. Without the puzzle's language, tabs
 * in two languages do not overwrite each other in turn.
 */
const toldOf = ({ locale, ...state }: State): string =>
  JSON.stringify([state, account.getState().device, puzzleNumber(new Date())]);

async function save(subscription: PushSubscription, state: State): Promise<void> {
  const { endpoint, options } = subscription;
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const serverKey = toBase64Url(new Uint8Array(options.applicationServerKey ?? new ArrayBuffer()));
  const [told, { device }, old] = [toldOf(state), account.getState(), storedReminder.read()];
  const input = { ...state, endpoint, p256dh, auth, serverKey, host: location.hostname };
  await call(REMINDER_ROUTES.save, input, { keepalive: true });
  if (old && old.endpoint !== endpoint) await call(REMINDER_ROUTES.remove, { endpoint: old.endpoint });
  storedReminder.write({ time: state.time, endpoint, device, told });
}

async function tell(state: State): Promise<void> {
  await save((await currentSubscription()) ?? (await subscribe()), state).catch(async (error: unknown) => {
    if (codeOf(error) !== "conflict") throw error;
    await save(await subscribe(), state);
  });
}

async function unsubscribe(): Promise<boolean> {
  try {
    return (await (await currentSubscription())?.unsubscribe()) ?? true;
  } catch {
    return false;
  }
}

/** Call it straight from a tap, as the permission prompt requires. Returns false if the player does not allow notifications. */
export async function setReminder(locale: string, time: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await exclusively(() =>
    tell(stateOf(locale, time)).catch(async (error: unknown) => {
      // The server may have stored it although its answer was lost.
      if (!storedReminder.read()) await unsubscribe();
      throw error;
    }),
  );
  return true;
}

async function remove(needsServer: boolean): Promise<void> {
  const stored = storedReminder.read();
  if (!stored) return;
  await call(REMINDER_ROUTES.remove, { endpoint: stored.endpoint }).catch(async (error: unknown) => {
    // Without the subscription nothing shows, and the server drops the reminder at its next try.
    if (needsServer || !(await unsubscribe())) throw error;
  });
  await unsubscribe();
  storedReminder.write(undefined);
}

export const turnOffReminder = (): Promise<void> => exclusively(() => remove(false));

/** Throws, and keeps the reminder, if the server cannot be told. */
export async function deleteReminder(): Promise<void> {
  // Over plain HTTP there is no reminder, and no lock to take.
  if (storedReminder.read()) await exclusively(() => remove(true));
}

async function update(locale: string): Promise<void> {
  const [stored, { reach, lost }] = [storedReminder.read(), account.getState()];
  if (!stored || reach !== "up") return;
  // A device that was removed or deleted has lost its reminder with the rest.
  if (Notification.permission !== "granted" || (stored.device && lost)) return remove(false);
  const state = stateOf(locale, stored.time);
  if (toldOf(state) === stored.told) return;
  await tell(state).catch((error: unknown) => {
    if (!["closed", "full"].includes(codeOf(error))) throw error;
    return remove(false);
  });
}

/** Tells the server of a played day or a new time zone. Returns the function that stops it. */
export function keepReminderCurrent(locale: string): () => void {
  const backoff = new Backoff(2000, 60_000);
  let retry: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    clearTimeout(retry);
    exclusively(() => update(locale)).then(
      () => backoff.reset(),
      () => {
        clearTimeout(retry);
        retry = setTimeout(check, backoff.nextDelay());
      },
    );
  }
  const stops = [store.subscribe(check), account.subscribe(check)];
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
  return () => {
    clearTimeout(retry);
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", check);
    removeEventListener("online", check);
  };
}
