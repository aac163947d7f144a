// Server-sent events. Each tab has one stream, keyed by its player, and the handlers choose the recipients.
import { ApiError } from "@/lib/protocol/api-error";
import { HEARTBEAT_MS, type LiveEvent } from "@/lib/protocol/session";
import type { Database } from "../db/database";

export const MOST_STREAMS = 40;
/** With the event, this stays under the 8,000 bytes of a NOTIFY. */
const PLAYERS_A_MESSAGE = 200;
/** A client that falls further behind is disconnected. It then reconnects and fetches what it missed. */
const MOST_UNREAD = 200;
/** An early second heartbeat lets a page detect that no proxy buffers the stream. */
const SECOND_HEARTBEAT_MS = 2000;
const DEVICES_A_QUERY = 100;

type Stream = { device: string; send: (bytes: Uint8Array) => void; end: () => void };
type Message = { to: readonly string[]; event?: LiveEvent; device?: string };

export type Publisher = Pick<Events, "publish">;

const frameOf = (event: LiveEvent): Buffer => Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
const HEARTBEAT = frameOf({ topic: "beat" });
const MISSED = frameOf({ topic: "missed" });

export class Events {
  private readonly streams = new Map<string, Set<Stream>>();
  private readonly beating = setInterval(() => void this.beat(), HEARTBEAT_MS).unref();
  /** Running calls of `resume`. Until they end, a removed device may still have a stream, so no event is delivered. */
  private resumptions = 0;

  constructor(private readonly database: Database) {
    database.listen({
      onMessage: (message) => this.deliver(JSON.parse(message) as Message),
      onReconnect: () => void this.resume(),
    });
  }

  get count(): number {
    return this.all().length;
  }

  /** Call it after the commit. It never throws: a client that misses an event catches up when it reconnects. */
  async publish(players: readonly string[], event: LiveEvent): Promise<void> {
    for (let first = 0; first < players.length; first += PLAYERS_A_MESSAGE)
      await this.broadcast({ to: players.slice(first, first + PLAYERS_A_MESSAGE), event });
  }

  /** Runs a transaction, and sends the events that it publishes only once it has succeeded. */
  async after<Result>(work: (publisher: Publisher) => Promise<Result>): Promise<Result> {
    const held: Parameters<Publisher["publish"]>[] = [];
    const result = await work({ publish: async (...args) => void held.push(args) });
    for (const args of held) await this.publish(...args);
    return result;
  }

  /** Ends the streams of one device of a player, or of all. */
  disconnect(player: string, device?: string): Promise<void> {
    return this.broadcast({ to: [player], device });
  }

  open(player: string, device: string): ReadableStream<Uint8Array> {
    const own = this.streams.get(player) ?? new Set<Stream>();
    if (own.size >= MOST_STREAMS)
      throw new ApiError("rate", `A player may have ${MOST_STREAMS} live connections.`);
    let stream: Stream;
    const forget = (): boolean => {
      const wasOpen = own.delete(stream);
      if (wasOpen && own.size === 0) this.streams.delete(player);
      return wasOpen;
    };
    return new ReadableStream<Uint8Array>({
      start: (controller) => {
        const end = (): void => void (forget() && controller.close());
        const isBehind = (): boolean => (controller.desiredSize ?? 0) < -MOST_UNREAD;
        stream = { device, end, send: (bytes) => (isBehind() ? end() : controller.enqueue(bytes)) };
        this.streams.set(player, own.add(stream));
        stream.send(HEARTBEAT);
        setTimeout(() => own.has(stream) && stream.send(HEARTBEAT), SECOND_HEARTBEAT_MS).unref();
      },
      cancel: () => void forget(),
    });
  }

  close(): void {
    clearInterval(this.beating);
    for (const { end } of this.all()) end();
  }

  private all(): Stream[] {
    return [...this.streams.values()].flatMap((own) => [...own]);
  }

  /** Catches removals that were not broadcast: the message was lost, or a command made the removal. */
  private async disconnectRemoved(): Promise<void> {
    const streams = this.all();
    for (let first = 0; first < streams.length; first += DEVICES_A_QUERY) {
      const some = streams.slice(first, first + DEVICES_A_QUERY);
      const ids = some.map(({ device }) => device);
      const known = this.database.db.selectFrom("devices").select("id").where("removed", "=", 0);
      const kept = new Set((await known.where("id", "in", ids).execute()).map(({ id }) => id));
      for (const { device, end } of some) if (!kept.has(device)) end();
    }
  }

  private async beat(): Promise<void> {
    for (const { send } of this.all()) send(HEARTBEAT);
    await this.disconnectRemoved().catch(() => {});
  }

  /** If the devices cannot be checked, every stream ends, and each is checked as it reconnects. */
  private async resume(): Promise<void> {
    this.resumptions++;
    await this.disconnectRemoved().catch(() => this.all().forEach(({ end }) => end()));
    if (--this.resumptions === 0) for (const { send } of this.all()) send(MISSED);
  }

  private broadcast(message: Message): Promise<void> {
    return this.database.broadcast(JSON.stringify(message)).catch(() => {});
  }

  private deliver({ to, event, device }: Message): void {
    if (event && this.resumptions > 0) return;
    const frame = event && frameOf(event);
    for (const player of to)
      for (const stream of this.streams.get(player) ?? []) {
        if (frame) stream.send(frame);
        else if (device === undefined || device === stream.device) stream.end();
      }
  }
}
