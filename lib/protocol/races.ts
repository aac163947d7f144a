// The routes of races. Each answers with the race as its caller may see it.
import * as v from "valibot";
import type { Refusal } from "../games/definition";
import type { View } from "../games/view";
import { OutlineSchema } from "../pack/outline";
import { described } from "../text/schema";
import { Id, Name, Nothing, Secret } from "./fields";
import { Code, CODE_BYTES } from "./packs";
import { defineRoute } from "./route";
import { RACE_GAMES } from "../race/games";

export const RACE_TOPIC = "race";
export const MOST_RACES = 50;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Serial = described("The rounds begun so far, counted on through rematches.", whole(0, 1e9));
const Time = described("Milliseconds since 1970, by the server's clock.", v.number());

const CHOICES = {
  locale: v.pipe(v.string(), v.maxLength(40)),
  game: v.picklist(RACE_GAMES),
  rounds: whole(1, 10),
  seconds: whole(30, 900),
};

const TERMS = { ...CHOICES, pack: v.optional(v.object({ title: v.string(), size: v.number() })) };

const Row = v.object({
  seat: v.number(),
  name: v.string(),
  presence: v.picklist(["here", "away", "left"]),
  progress: v.object({
    outcome: v.picklist(["playing", "won", "lost"]),
    moves: v.number(),
    triesSpent: v.number(),
    bulls: v.number(),
    cows: v.number(),
  }),
  tally: v.object({ played: v.number(), won: v.number(), time: v.number() }),
});

/** The games own these two types, and the server only passes them on. */
const Board = described("The caller's own board: rows, marks, keys and tries.", v.looseObject({}));
const MoveRefusal = described("Why the move was not played.", v.looseObject({ reason: v.string() }));

const RaceViewSchema = v.object({
  ...TERMS,
  id: Id,
  revision: v.number(),
  now: Time,
  seat: v.number(),
  serial: Serial,
  round: v.optional(
    v.object({
      startsAt: Time,
      endsAt: Time,
      isOver: v.boolean(),
      word: v.optional(described("Only once the round is over.", v.string())),
      outline: v.optional(OutlineSchema),
    }),
  ),
  rows: v.array(Row),
  board: v.optional(Board as v.GenericSchema as v.GenericSchema<View>),
});

export const RACE_ROUTES = {
  create: defineRoute({
    method: "POST",
    path: "/races",
    summary: "Make a race, and be its first racer. With a pack's code, the words are the pack's.",
    access: "enrols",
    rate: "create",
    maxBytes: CODE_BYTES,
    input: v.object({ ...CHOICES, name: v.optional(Name), packCode: v.optional(Code) }),
    output: v.object({ invitation: Secret, race: RaceViewSchema }),
  }),
  preview: defineRoute({
    method: "POST",
    path: "/races/preview",
    summary: "What an invitation is to. A caller who is in the race also gets its id.",
    access: "anyone",
    input: v.object({ invitation: Secret }),
    output: v.object({ ...TERMS, racers: v.number(), id: v.optional(Id) }),
  }),
  join: defineRoute({
    method: "POST",
    path: "/races/join",
    summary: "Accept an invitation, also while a round runs.",
    access: "enrols",
    input: v.object({ invitation: Secret, name: v.optional(Name) }),
    output: RaceViewSchema,
  }),
  look: defineRoute({
    method: "POST",
    path: "/races/:id/look",
    summary: "See the race, and be counted as present.",
    access: "player",
    input: v.object({ id: Id }),
    output: RaceViewSchema,
  }),
  go: defineRoute({
    method: "POST",
    path: "/races/:id/rounds",
    summary: "As the host, start the round with this serial. After the last round it is the rematch.",
    access: "player",
    input: v.object({ id: Id, serial: Serial }),
    output: RaceViewSchema,
  }),
  move: defineRoute({
    method: "POST",
    path: "/races/:id/moves",
    summary: "Play a word or a letter in the round with this serial.",
    access: "player",
    input: v.object({ id: Id, serial: Serial, text: v.pipe(v.string(), v.maxLength(200)) }),
    output: v.object({
      race: RaceViewSchema,
      refusal: v.optional(MoveRefusal as v.GenericSchema as v.GenericSchema<Refusal>),
    }),
  }),
  close: defineRoute({
    method: "POST",
    path: "/races/:id/close",
    summary: "Say that the page has closed. The caller keeps their place.",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
  leave: defineRoute({
    method: "POST",
    path: "/races/:id/leave",
    summary: "Leave the race.",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
};
