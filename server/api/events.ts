// Live events. A tab has one stream, for its player, and the routes decide who hears what.
import { ApiError } from "@/lib/protocol/api-error";
import { HEARTBEAT_MS, type LiveEvent } from "@/lib/protocol/session";
import type { Database } from "../db/database";

export const MOST_STREAMS = 40;
/** With the event, this stays under the 8,000 bytes of a NOTIFY. */
const PLAYERS_A_MESSAGE = 200;
/** Events that a reader may be behind by. It then reconnects, and asks what it has missed. */
const MOST_UNREAD = 200;
/** By two beats this far apart, a page knows that no proxy holds the stream back. */
const SECOND_BEAT_MS = 2000;
const DEVICES_A_QUERY = 100;

type Stream = { device: string; send: (bytes: Uint8Array) => void; end: () => void };
type Message = { to: readonly string[]; event?: LiveEvent; device?: string };

export type Teller = Pick<Events, "tell">;

const frameOf = (event: LiveEvent): Buffer => Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
const BEAT = frameOf({ topic: "beat" });
const MISSED = frameOf({ topic: "missed" });

export class Events {
  private readonly streams = new Map<string, Set<Stream>>();
  private readonly beating = setInterval(() => void this.beat(), HEARTBEAT_MS).unref();
  /** While one of these runs, a removed device may still have its stream, so nobody hears anything. */
  private resumptions = 0;

  constructor(private readonly database: Database) {
    database.listen({
      hear: (message) => this.deliver(JSON.parse(message) as Message),
      interrupted: () => void this.resume(),
    });
  }

  get count(): number {
    return this.all().length;
  }

  /** After the commit. It never fails: whoever misses an event catches up on reconnecting. */
  async tell(players: readonly string[], event: LiveEvent): Promise<void> {
    for (let first = 0; first < players.length; first += PLAYERS_A_MESSAGE)
      await this.broadcast({ to: players.slice(first, first + PLAYERS_A_MESSAGE), event });
  }

  /** For work that is a transaction: what it tells is held back until it has succeeded. */
  async after<Result>(work: (news: Teller) => Promise<Result>): Promise<Result> {
    const held: Parameters<Teller["tell"]>[] = [];
    const result = await work({ tell: async (...told) => void held.push(told) });
    for (const told of held) await this.tell(...told);
    return result;
  }

  /** Ends the streams of one device of a player, or of all. */
  dismiss(player: string, device?: string): Promise<void> {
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
        stream.send(BEAT);
        setTimeout(() => own.has(stream) && stream.send(BEAT), SECOND_BEAT_MS).unref();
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

  /** For removals that no message told of: one that was lost, or that a command made. */
  private async dismissRemoved(): Promise<void> {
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
    for (const { send } of this.all()) send(BEAT);
    await this.dismissRemoved().catch(() => {});
  }

  /** If the devices cannot be checked, every stream ends, and each is checked as it reconnects. */
  private async resume(): Promise<void> {
    this.resumptions++;
    await this.dismissRemoved().catch(() => this.all().forEach(({ end }) => end()));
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
