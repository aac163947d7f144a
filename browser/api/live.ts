// The tab's one stream of events. It is open only while somebody listens and the tab shows: over HTTP/1.1 a browser
// has six connections for all its tabs.
import { HEARTBEAT_MS, EVENTS_PATH, type LiveEvent } from "@/lib/protocol/session";
import { account, refreshAccount } from "./account";
import { Backoff } from "./backoff";
import { apiPath } from "./send";

/** A proxy may buffer the stream. Until events are seen to arrive on time, listeners poll this often. */
const POLL_MS = 8000;
/** The server sends a first event at once. */
const PROMPT_MS = 4000;
/** Events closer than this may have left a proxy's buffer together. */
const APART_MS = 1000;

type Listener = { topic: string; onEvent: (data?: unknown) => void };

const listeners = new Set<Listener>();
const backoff = new Backoff(500, 10_000);
let source: EventSource | undefined;
let device: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let polling: ReturnType<typeof setInterval> | undefined;
let isWatching = false;

function close(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
}

function catchUp(): void {
  for (const { onEvent } of [...listeners]) onEvent();
}

function pollIf(isWanted: boolean): void {
  if (isWanted) polling ??= setInterval(catchUp, POLL_MS);
  else polling = void clearInterval(polling);
}

/** The device may have been removed, so the account is asked first. */
function retry(): void {
  close();
  timer = setTimeout(() => void refreshAccount().then(updateConnection), backoff.nextDelay());
}

function expectBeat(): void {
  clearTimeout(timer);
  timer = setTimeout(retry, 2 * HEARTBEAT_MS);
}

function receive(text: string): void {
  const { topic, data } = JSON.parse(text) as LiveEvent;
  backoff.reset();
  expectBeat();
  if (topic === "missed") catchUp();
  for (const listener of [...listeners]) if (listener.topic === topic) listener.onEvent(data);
}

function open(): EventSource {
  const openedAt = performance.now();
  let first: number | undefined;
  expectBeat();
  return Object.assign(new EventSource(apiPath(EVENTS_PATH)), {
    onopen: catchUp,
    onmessage({ data }: MessageEvent<string>) {
      const age = performance.now() - openedAt;
      first ??= age;
      if (first < PROMPT_MS && age - first >= APART_MS) pollIf(false);
      receive(data);
    },
    onerror: retry,
  });
}

function updateConnection(): void {
  const wanted = listeners.size > 0 && !document.hidden ? account.getState().device : undefined;
  if (source && wanted === device) return;
  close();
  device = wanted;
  pollIf(wanted !== undefined);
  if (wanted) source = open();
}

/** `onEvent` is also called with no data whenever events may have been missed. Returns the function that stops it. */
export function listen(topic: string, onEvent: Listener["onEvent"]): () => void {
  if (!isWatching) {
    isWatching = true;
    account.subscribe(updateConnection);
    document.addEventListener("visibilitychange", updateConnection);
    addEventListener("online", () => (close(), updateConnection()));
  }
  const listener = { topic, onEvent };
  listeners.add(listener);
  updateConnection();
  return () => {
    listeners.delete(listener);
    // React stops and starts an effect in one go.
    queueMicrotask(updateConnection);
  };
}
