// Every request to a race is one transaction: lock it, apply the deadlines that have passed, and change it. The
// racers are notified after the commit.
import { ApiError } from "@/lib/protocol/api-error";
import { RACE_TOPIC } from "@/lib/protocol/races";
import { markSeen } from "@/lib/race/presence";
import { isFinished, racerOf, remaining, type Race, type Racer } from "@/lib/race/race";
import { difference } from "@/lib/race/changes";
import { missedRound, settle } from "@/lib/race/rounds";
import { boardOf, sharedOf, type RaceEvent, type RaceView } from "@/lib/race/view";
import type { Call } from "../api/handler";
import { notifyGroup } from "./notify-group";
import { lockRace, noSuchRace, saveRace } from "./storage";
import { raceLanguage } from "./words";

export type RaceCall = Pick<Call, "db" | "events" | "now"> & { player: string };
type Changed = { id: string; revision: number; race: Race };

export const raceExpired = (): ApiError => new ApiError("expired", "The race has expired.");

/** What a group's page shows of its race. */
function outline(race: Race): string {
  return JSON.stringify([race.game, isFinished(race), remaining(race).map(({ name }) => name)]);
}

/** `admit` runs first, so that an outsider learns nothing, not even that the race has expired. */
export async function changeRace(
  { db, events, now }: RaceCall,
  id: string,
  admit: (race: Race) => Race,
  change: (race: Race) => Race = (race) => race,
): Promise<Changed> {
  const { before, race, revision, news } = await db.transaction().execute(async (trx) => {
    const locked = await lockRace(trx, id);
    if (!locked) throw noSuchRace();
    const admitted = admit(locked.race);
    if (now >= locked.expiresAt) throw raceExpired();
    const race = settle(change(settle(admitted, now)), now);
    const news = difference(locked.race, race);
    return {
      before: locked.race,
      race,
      news,
      revision: await saveRace(trx, locked, race, news !== undefined, now),
    };
  });
  const players = remaining(race).map(({ player }) => player);
  if (news)
    await events.publish(players, { topic: RACE_TOPIC, data: { id, revision, ...news } satisfies RaceEvent });
  if (outline(before) !== outline(race)) await notifyGroup(db, events, id);
  return { id, revision, race };
}

function memberOf(race: Race, player: string): Racer {
  const racer = racerOf(race, player);
  if (!racer) throw noSuchRace();
  return racer;
}

/** A change by one of the racers, which also marks them as present. */
export function changeAsRacer(
  call: RaceCall,
  id: string,
  change?: (race: Race, racer: Racer) => Race,
): Promise<Changed> {
  const { player, now } = call;
  return changeRace(
    call,
    id,
    (race) => markSeen(race, memberOf(race, player), now),
    change && ((race) => change(race, memberOf(race, player))),
  );
}

export function raceViewOf({ id, revision, race }: Changed, { player, now }: RaceCall): RaceView {
  const racer = memberOf(race, player);
  const board = boardOf(race, racer, raceLanguage(race));
  return { ...sharedOf(race), id, revision, now, seat: racer.seat, board, missed: missedRound(race, racer) };
}
