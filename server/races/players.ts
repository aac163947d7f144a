// Updates a player's races when the player is deleted, or merged into another.
import { RACE_TOPIC } from "@/lib/protocol/races";
import { handOver } from "@/lib/race/presence";
import { remaining, type Race } from "@/lib/race/race";
import type { RaceEvent } from "@/lib/race/view";
import type { Publisher } from "../api/events";
import type { Db } from "../db/schema";
import { lockRace, saveRacers } from "./storage";

/** Locks the races in the order of their ids, to avoid deadlocks. */
async function changeSeats(
  trx: Db,
  player: string,
  publisher: Publisher,
  change: (race: Race) => Race,
): Promise<void> {
  const rows = await trx
    .selectFrom("racers")
    .select("race_id")
    .where("player_id", "=", player)
    .orderBy("race_id")
    .execute();
  for (const { race_id: id } of rows) {
    const locked = await lockRace(trx, id);
    if (!locked) continue;
    const race = change(locked.race);
    const players = remaining(race).map((racer) => racer.player);
    if (players.length === 0) await trx.deleteFrom("races").where("id", "=", id).execute();
    else await saveRacers(trx, id, locked.race.racers, race.racers);
    await publisher.publish(players, {
      topic: RACE_TOPIC,
      data: { id, revision: locked.revision } satisfies RaceEvent,
    });
  }
}

export function forget(trx: Db, player: string, publisher: Publisher): Promise<void> {
  return changeSeats(trx, player, publisher, (race) => ({
    ...race,
    racers: race.racers.filter((racer) => racer.player !== player),
  }));
}

export function mergePlayers(trx: Db, from: string, to: string, publisher: Publisher): Promise<void> {
  return changeSeats(trx, from, publisher, (race) => handOver(race, from, to));
}
