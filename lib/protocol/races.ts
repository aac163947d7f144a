// The routes of races. Each answers with the race as its caller may see it.
import * as v from "valibot";
import type { Refusal } from "../games/definition";
import type { View } from "../games/view";
import { OutlineSchema } from "../pack/outline";
import { RACE_GAMES } from "../race/games";
import { TIE_BREAKS } from "../race/race";
import { described } from "../text/schema";
import { Id, LanguageCode, Name, Nothing, Secret } from "./fields";
import { Guesses } from "./groups";
import { Code, CODE_BYTES } from "./packs";
import { defineRoute } from "./route";

export const RACE_TOPIC = "race";
/** Tells a group's members that its race has changed. */
export const GROUP_RACE_TOPIC = "group-race";
export const MOST_RACES = 50;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Serial = described("The rounds begun so far, counted on through rematches.", whole(0, 1e9));
const Time = described("Milliseconds since 1970, by the server's clock.", v.number());

const CHOICES = {
  game: v.picklist(RACE_GAMES),
  rounds: whole(1, 10),
  seconds: whole(30, 900),
  tieBreak: v.optional(
    described(
      "What decides between equal numbers of words found. Without it, the time.",
      v.picklist(TIE_BREAKS),
    ),
  ),
};

const TERMS = {
  ...CHOICES,
  locale: LanguageCode,
  pack: v.optional(v.object({ title: v.string(), size: v.number() })),
};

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
  tally: v.object({ played: v.number(), won: v.number(), time: v.number(), tries: v.number() }),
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
  missed: v.optional(described("The number of a round that ended while the caller was away.", v.number())),
});

export const RACE_ROUTES = {
  create: defineRoute({
    method: "POST",
    path: "/races",
    summary: "Make a race, and be its first racer. With a pack's code, the words are the pack's.",
    access: "enrols",
    rate: "create",
    maxBytes: CODE_BYTES,
    input: v.object({ ...CHOICES, locale: LanguageCode, name: v.optional(Name), packCode: v.optional(Code) }),
    output: v.object({ invitation: Secret, race: RaceViewSchema }),
  }),
  preview: defineRoute({
    method: "POST",
    path: "/races/preview",
    summary: "What an invitation is to. A caller who is in the race also gets its id.",
    access: "anyone",
    input: v.object({ invitation: Secret }),
    output: v.object({ ...TERMS, racers: v.number(), isFinished: v.boolean(), id: v.optional(Id) }),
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
  choose: defineRoute({
    method: "POST",
    path: "/races/:id/choices",
    summary: "As the host, change what is played, before the first round.",
    access: "player",
    input: v.object({ id: Id, ...CHOICES }),
    output: RaceViewSchema,
  }),
  boards: defineRoute({
    method: "POST",
    path: "/races/:id/boards",
    summary: "Every racer's guesses in the round with this serial, from its end until the next one starts.",
    access: "player",
    input: v.object({ id: Id, serial: Serial }),
    output: v.object({ racers: v.array(v.object({ seat: v.number(), ...Guesses.entries })) }),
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
  readGroupRace: defineRoute({
    method: "GET",
    path: "/groups/:id/race",
    summary: "The race that a group has going, if any.",
    access: "player",
    input: v.object({ id: Id }),
    output: v.object({
      race: v.optional(
        v.object({ ...TERMS, invitation: Secret, names: v.array(v.string()), isIn: v.boolean() }),
      ),
    }),
  }),
  enterGroupRace: defineRoute({
    method: "POST",
    path: "/groups/:id/race",
    summary: "Make a group's race, under one's name in the group. If it has one going, join that instead.",
    access: "player",
    rate: "create",
    input: v.object({ id: Id, ...CHOICES, locale: LanguageCode }),
    output: v.object({ invitation: Secret, locale: LanguageCode }),
  }),
};
