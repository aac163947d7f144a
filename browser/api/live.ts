// The tab's one stream of events. It is open only while somebody listens and the tab shows: over HTTP/1.1 a browser
// has six connections for all its tabs.
import { HEARTBEAT_MS, EVENTS_PATH, type LiveEvent } from "@/lib/protocol/session";
import { account } from "./account";
import { apiPath } from "./send";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
/** A proxy may hold a stream back. Until one is seen to flow, the listeners ask this often. */
const POLL_MS = 8000;
/** The server sends a first event at once. */
const PROMPT_MS = 4000;
/** Events closer than this may have been let through as one piece. */
const APART_MS = 1000;

type Listener = { topic: string; hear: (data?: unknown) => void };

const listeners = new Set<Listener>();
let source: EventSource | undefined;
let device: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let polling: ReturnType<typeof setInterval> | undefined;
let wait = FIRST_RETRY_MS;
let isWatching = false;

function close(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
}

function catchUp(): void {
  for (const { hear } of [...listeners]) hear();
}

function pollIf(isWanted: boolean): void {
  if (isWanted) polling ??= setInterval(catchUp, POLL_MS);
  else polling = void clearInterval(polling);
}

/** The device may have been removed, so the account is asked first. A crowd does not come back at one moment. */
function retry(): void {
  close();
  timer = setTimeout(() => void account.refresh().then(settle), wait * (0.5 + Math.random()));
  wait = Math.min(2 * wait, LAST_RETRY_MS);
}

function expectBeat(): void {
  clearTimeout(timer);
  timer = setTimeout(retry, 2 * HEARTBEAT_MS);
}

function receive(text: string): void {
  const { topic, data } = JSON.parse(text) as LiveEvent;
  wait = FIRST_RETRY_MS;
  expectBeat();
  if (topic === "missed") catchUp();
  for (const listener of [...listeners]) if (listener.topic === topic) listener.hear(data);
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

function settle(): void {
  const wanted = listeners.size > 0 && !document.hidden ? account.current().device : undefined;
  if (source && wanted === device) return;
  close();
  device = wanted;
  pollIf(wanted !== undefined);
  if (wanted) source = open();
}

/** `hear` is also called with no data whenever events may have been missed. Returns the function that stops it. */
export function listen(topic: string, hear: Listener["hear"]): () => void {
  if (!isWatching) {
    isWatching = true;
    account.subscribe(settle);
    document.addEventListener("visibilitychange", settle);
    addEventListener("online", () => (close(), settle()));
  }
  const listener = { topic, hear };
  listeners.add(listener);
  settle();
  return () => {
    listeners.delete(listener);
    // React stops and starts an effect in one go.
    queueMicrotask(settle);
  };
}
