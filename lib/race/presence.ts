// Who is in a race: joining, leaving, and timing out.
import { freeName } from "../text/free-name";
import {
  MOST_RACERS,
  NO_PROGRESS,
  NO_TALLY,
  racerOf,
  remaining,
  withRacer,
  type Race,
  type Racer,
} from "./race";

/** An open page sends a request at least this often. */
export const BEAT_MS = 6000;
/** After this silence a racer is away, and somebody else starts the rounds. */
export const AWAY_MS = 15_000;
/** After this silence a round no longer waits for them. */
export const GONE_MS = 30_000;

/** Those who have left keep their row until a rematch, so the rows need a limit of their own. */
const MOST_ROWS = 2 * MOST_RACERS;

/** Nothing if the race is full. Somebody who comes back finds their moves as they left them. */
export function join(race: Race, player: string, wantedName: string, now: number): Race | undefined {
  const others = race.racers.filter((racer) => racer.player !== player);
  if (remaining({ ...race, racers: others }).length >= MOST_RACERS || others.length >= MOST_ROWS)
    return undefined;
  const taken = others.map(({ name }) => name);
  const name = wantedName && freeName(wantedName, taken);
  const arrival = { presence: "here", seenAt: now, steadySince: now } as const;
  if (others.length < race.racers.length)
    return withRacer(race, player, { ...arrival, ...(name && { name }) });
  const seat = race.seatsGiven + 1;
  const racer = { player, seat, name, ...arrival, moves: [], progress: NO_PROGRESS, tally: NO_TALLY };
  return { ...race, seatsGiven: seat, racers: [...others, racer] };
}

export function leave(race: Race, player: string): Race {
  const marked = withRacer(race, player, { presence: "left" });
  const isKept = ({ presence, moves, tally }: Racer): boolean =>
    presence !== "left" || moves.length > 0 || tally.played > 0;
  return { ...marked, racers: marked.racers.filter(isKept) };
}

/** Two players have become one. If both are in the race, the one who stays keeps their seat, unless they had left it. */
export function handOver(race: Race, from: string, to: string): Race {
  const dropped = racerOf(race, to) || !racerOf(race, from) ? from : to;
  const isBoth = [from, to].every((one) => race.racers.some(({ player }) => player === one));
  const racers = race.racers.filter(({ player }) => !isBoth || player !== dropped);
  return withRacer({ ...race, racers }, from, { player: to });
}

export function markSeen(race: Race, { player, seenAt, steadySince }: Racer, now: number): Race {
  return withRacer(race, player, {
    presence: "here",
    seenAt: now,
    steadySince: now - seenAt < AWAY_MS ? steadySince : now,
  });
}

/** A page that closes may only be reloading, so the round waits a little longer. */
export function markClosed(race: Race, player: string, now: number): Race {
  return withRacer(race, player, { presence: "away", seenAt: now - AWAY_MS });
}

export function markSilent(race: Race, now: number): Race {
  const isSilent = ({ presence, seenAt }: Racer): boolean => presence === "here" && now - seenAt >= AWAY_MS;
  return {
    ...race,
    racers: race.racers.map((racer) => (isSilent(racer) ? { ...racer, presence: "away" } : racer)),
  };
}

/** A racer times out only while another page reaches the server: otherwise the server may have been down. */
export function isGone(race: Race, racer: Racer, now: number): boolean {
  const isWitness = ({ presence, steadySince }: Racer): boolean =>
    presence === "here" && now - steadySince >= AWAY_MS;
  return racer.presence === "left" || (now - racer.seenAt >= GONE_MS && race.racers.some(isWitness));
}

/** The first to have joined, of those who are here. */
export function hostOf<One extends Pick<Racer, "presence">>(racers: readonly One[]): One | undefined {
  return racers.find(({ presence }) => presence === "here");
}
