// Where each kind of practice stands: its deck, and the game that is open on it.
import * as v from "valibot";
import { FORMAT_VERSION, parseJson } from "@/lib/history/format";
import { slotOf } from "@/lib/history/record";
import { writeVersioned } from "@/lib/history/versioned";
import { draw } from "@/lib/puzzle/practice";
import { deviceStorage, records } from "./storage";
import type { Ticket } from "../play/address";

const StandSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  seed: v.pipe(v.number(), v.safeInteger()),
  last: v.optional(v.string()),
  /** The open game, and whether `last` is its word and has been played on. */
  id: v.pipe(v.string(), v.regex(/^[a-z\d]+$/)),
  stage: v.picklist(["new", "dealt", "played"]),
});

type Stand = v.InferOutput<typeof StandSchema>;

const isStand = (json: unknown): json is Stand => v.is(StandSchema, json);

export function deckName({ locale, game, length, isograms }: Ticket): string {
  return `${locale}/${game}/${length ?? "any"}${isograms ? "/traditional" : ""}`;
}

function random(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

function read(ticket: Ticket): Stand {
  const json = parseJson(deviceStorage.get(`wordherd:deck:${deckName(ticket)}`));
  return isStand(json) ? json : { version: FORMAT_VERSION, seed: random(), id: "0", stage: "played" };
}

function write(ticket: Ticket, stand: Stand): void {
  writeVersioned(deviceStorage, `wordherd:deck:${deckName(ticket)}`, stand, isStand);
}

/** The open game of this kind, unless it is over. */
export function currentPracticeId(ticket: Ticket): string | undefined {
  const { id, stage } = read(ticket);
  const record = records.read(slotOf({ ...ticket, id }));
  return (record ? record.finishedAt === undefined : stage !== "played") ? id : undefined;
}

export function newPracticeId(ticket: Ticket): string {
  const id = random().toString(36);
  write(ticket, { ...read(ticket), id, stage: "new" });
  return id;
}

/** The ticket's word: the same one after a reload, else the next off the deck. */
export function dealPractice(ticket: Ticket, pool: readonly string[]): string | undefined {
  const stand = read(ticket);
  if (stand.id === ticket.id && stand.stage === "dealt" && pool.includes(stand.last ?? "")) return stand.last;
  const deck = draw(stand, pool);
  write(ticket, { ...stand, ...deck, id: ticket.id ?? stand.id, stage: "dealt" });
  return deck.last;
}

/** From now on the game's record tells where it stands, wherever that is kept. */
export function markPlayed(ticket: Ticket): void {
  const stand = read(ticket);
  if (stand.id === ticket.id && stand.stage !== "played") write(ticket, { ...stand, stage: "played" });
}
