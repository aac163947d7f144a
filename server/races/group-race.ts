// A group's race, which its members see and join without a link.
import { RACE_ROUTES } from "@/lib/protocol/races";
import { isFinished, newRace, racerOf, remaining, termsIn, type Race } from "@/lib/race/race";
import { handle } from "../api/handler";
import { lockPlayer } from "../api/identity";
import { hashOf, newId, newSecret } from "../api/secrets";
import type { Db } from "../db/schema";
import { asMember, lockGroup } from "../groups/access";
import { changeRace } from "./change";
import { checkRoomForRace, joined } from "./entry";
import { notifyGroup } from "./notify-group";
import { insertRace, raceIn } from "./storage";
import { prepareWords } from "./words";

/** Long enough for the host to call the others in a chat, with the page in the background. */
export const DESERTED_MS = 10 * 60_000;

type GroupRace = { id: string; invitation: string; race: Race };

async function raceGoing(db: Db, groupId: string, now: number): Promise<GroupRace | undefined> {
  const row = await db
    .selectFrom("group_races")
    .innerJoin("races", "races.id", "group_races.race_id")
    .select(["id", "invitation", "state"])
    .where("group_id", "=", groupId)
    .where("expires_at", ">", now)
    .executeTakeFirst();
  if (!row) return undefined;
  const race = await raceIn(db, row);
  const isVisited = remaining(race).some(({ seenAt }) => now - seenAt < DESERTED_MS);
  return isVisited && !isFinished(race) ? { id: row.id, invitation: row.invitation, race } : undefined;
}

const read = handle(RACE_ROUTES.readGroupRace, async ({ db, input, player, now }) => {
  await asMember(db, input.id, player);
  const going = await raceGoing(db, input.id, now);
  if (!going) return {};
  const { race, invitation } = going;
  const names = remaining(race).map(({ name }) => name);
  return { race: { ...termsIn(race), invitation, names, isIn: racerOf(race, player) !== undefined } };
});

const enter = handle(RACE_ROUTES.enterGroupRace, async (call) => {
  const { db, events, player, now } = call;
  const { id: groupId, ...terms } = call.input;
  const { name } = (await asMember(db, groupId, player)).self;
  await prepareWords(terms, now);
  // Under the group's lock, so that two members who tap at once end in one race.
  const { id, invitation, race } = await db.transaction().execute(async (trx) => {
    await lockPlayer(trx, player);
    await lockGroup(trx, groupId);
    await asMember(trx, groupId, player);
    const going = await raceGoing(trx, groupId, now);
    if (going) return going;
    await checkRoomForRace(trx, call);
    const made = { id: newId(), invitation: newSecret(), race: joined(newRace(terms), call, name) };
    await insertRace(trx, made.id, { invitationHash: hashOf(made.invitation) }, made.race, now);
    const row = { race_id: made.id, invitation: made.invitation };
    await trx
      .insertInto("group_races")
      .values({ group_id: groupId, ...row })
      .onConflict((conflict) => conflict.column("group_id").doUpdateSet(row))
      .execute();
    return made;
  });
  if (racerOf(race, player)) await notifyGroup(db, events, id);
  else await changeRace(call, id, (stored) => joined(stored, call, name));
  return { invitation, locale: race.locale };
});

export const GROUP_RACE_HANDLERS = [read, enter];
