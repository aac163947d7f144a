// Live events. A tab has one stream, for its player, and the routes decide who hears what.
import { Refusal } from "@/lib/protocol/failure";
import { BEAT_MS, type LiveEvent } from "@/lib/protocol/session";
import type { Database } from "../db/database";

export const MOST_STREAMS = 40;
/** With the event, this stays under the 8,000 bytes of a NOTIFY. */
const PLAYERS_A_MESSAGE = 200;
/** Events that a reader may be behind by. It then reconnects, and asks what it has missed. */
const MOST_UNREAD = 200;

type Stream = { device: string; send: (bytes: Uint8Array) => void; end: () => void };
type Message = { to: readonly string[]; event?: LiveEvent; device?: string };

export type Teller = Pick<Events, "tell">;

const frameOf = (event: LiveEvent): Buffer => Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
const BEAT = frameOf({ topic: "beat" });

export class Events {
  private readonly streams = new Map<string, Set<Stream>>();
  private readonly beating = setInterval(() => this.all().forEach(({ send }) => send(BEAT)), BEAT_MS).unref();

  constructor(private readonly database: Database) {
    database.listen({
      hear: (message) => this.deliver(JSON.parse(message) as Message),
      interrupted: () => this.all().forEach(({ send }) => send(frameOf({ topic: "missed" }))),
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
      throw new Refusal("rate", `A player may have ${MOST_STREAMS} live connections.`);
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

  private broadcast(message: Message): Promise<void> {
    return this.database.broadcast(JSON.stringify(message)).catch(() => {});
  }

  private deliver({ to, event, device }: Message): void {
    const frame = event && frameOf(event);
    for (const player of to)
      for (const stream of this.streams.get(player) ?? []) {
        if (frame) stream.send(frame);
        else if (device === undefined || device === stream.device) stream.end();
      }
  }
}
