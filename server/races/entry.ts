// The ways into a race: making one, and an invitation.
import { ApiError } from "@/lib/protocol/api-error";
import { MOST_RACES, RACE_ROUTES } from "@/lib/protocol/races";
import { join } from "@/lib/race/presence";
import {
  isFinished,
  MOST_RACERS,
  newRace,
  racerOf,
  remaining,
  termsIn,
  type Race,
  type Terms,
} from "@/lib/race/race";
import { handle } from "../api/handler";
import { lockPlayer } from "../api/identity";
import { hashOf, newId, newSecret } from "../api/secrets";
import type { Db } from "../db/schema";
import { changeRace, raceExpired, raceViewOf, type RaceCall } from "./change";
import { describePack } from "./pack-words";
import { insertRace, noSuchRace, raceIn } from "./storage";
import { prepareWords } from "./words";

export function joined(race: Race, { player, now }: RaceCall, name = ""): Race {
  const next = join(race, player, name, now);
  if (!next) throw new ApiError("full", `A race may have ${MOST_RACERS} racers.`);
  return next;
}

async function invitedTo(db: Db, invitation: string, now: number): Promise<{ id: string; state: string }> {
  const row = await db
    .selectFrom("races")
    .select(["id", "state", "expires_at"])
    .where("invitation_hash", "=", hashOf(invitation))
    .executeTakeFirst();
  if (!row) throw noSuchRace();
  if (now >= row.expires_at) throw raceExpired();
  return row;
}

export async function checkRoomForRace(trx: Db, { player, now }: RaceCall): Promise<void> {
  await lockPlayer(trx, player);
  const { count } = await trx
    .selectFrom("racers")
    .innerJoin("races", "races.id", "racers.race_id")
    .select((all) => all.fn.countAll<number>().as("count"))
    .where("player_id", "=", player)
    .where("expires_at", ">", now)
    .executeTakeFirstOrThrow();
  if (count >= MOST_RACES)
    throw new ApiError("full", `A player who is in ${MOST_RACES} races cannot make another.`);
}

export const ENTRY_HANDLERS = [
  handle(RACE_ROUTES.create, async (call) => {
    const { name, packCode, ...choices } = call.input;
    const terms: Terms = { ...choices, pack: packCode ? await describePack(packCode, choices) : undefined };
    if (!packCode) await prepareWords(terms, call.now);
    const [id, invitation, race] = [newId(), newSecret(), joined(newRace(terms), call, name)];
    await call.db.transaction().execute(async (trx) => {
      await checkRoomForRace(trx, call);
      await insertRace(trx, id, { invitationHash: hashOf(invitation), packCode }, race, call.now);
    });
    return { invitation, race: raceViewOf({ id, revision: 0, race }, call) };
  }),

  handle(RACE_ROUTES.preview, async ({ db, input, player, now }) => {
    const row = await invitedTo(db, input.invitation, now);
    const race = await raceIn(db, row);
    const isIn = player !== undefined && racerOf(race, player) !== undefined;
    return {
      ...termsIn(race),
      racers: remaining(race).length,
      isFinished: isFinished(race),
      id: isIn ? row.id : undefined,
    };
  }),

  handle(RACE_ROUTES.join, async (call) => {
    const { id } = await invitedTo(call.db, call.input.invitation, call.now);
    return raceViewOf(await changeRace(call, id, (race) => joined(race, call, call.input.name)), call);
  }),
];
