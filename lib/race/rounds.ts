// A round from its countdown to its end.
import type { LanguageTries, Lexicon, Refusal } from "../games/definition";
import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import { play, triesSpent, view } from "../games/play";
import type { Letters } from "../letters/letters";
import { hostOf, isGone, markSilent } from "./presence";
import {
  COUNTDOWN_MS,
  isFinished,
  lacksRivals,
  NO_PROGRESS,
  NO_TALLY,
  remaining,
  roundNumber,
  withRacer,
  type RacerProgress,
  type Race,
  type Racer,
  type Round,
  type RoundWord,
} from "./race";

export type RaceLanguage = { letters: Letters; tries: LanguageTries };

const WORDS_REMEMBERED = 50;

export function gameOf(
  race: Race,
  { word, fromPack }: Round,
  { moves }: Racer,
  { letters, tries }: RaceLanguage,
): Game {
  const { locale, game } = race;
  const answer = letters.read(fromPack?.spelling ?? word);
  const allowed = fromPack?.tries ?? definitionOf(race).tries(tries, 1, {});
  return {
    puzzle: { locale, game, mode: "challenge", answers: [answer], tries: allowed },
    difficulty: "normal",
    moves: moves.map(letters.read),
  };
}

function progressOf(game: Game): RacerProgress {
  const { outcome, boards } = view(game);
  const [best] = boards.flatMap(({ rows }) => rows).sort((a, b) => b.bulls - a.bulls || b.cows - a.cows);
  const { bulls, cows } = best ?? NO_PROGRESS;
  return { outcome, moves: game.moves.length, triesSpent: triesSpent(game), bulls, cows };
}

/** The words that the next round may have. A list too short for so many rounds starts again. */
export function freshWords({ usedWords }: Race, pool: readonly string[]): readonly string[] {
  for (let forgotten = 0; forgotten < usedWords.length; forgotten++) {
    const used = new Set(usedWords.slice(forgotten));
    const fresh = pool.filter((word) => !used.has(word));
    if (fresh.length > 0) return fresh;
  }
  return pool;
}

/** The round that ended without this racer, for as long as that is news: until they move in a later one. */
export function missedRound(race: Race, { missed, moves, progress }: Racer): number | undefined {
  const hasJoinedLate = race.round?.isOver && progress.outcome === "playing";
  const serial = hasJoinedLate ? race.serial : missed;
  if (serial === undefined) return undefined;
  const isNews = serial === race.serial || (moves.length === 0 && !race.round?.isOver);
  return isNews && serial >= race.serial - 1 ? roundNumber({ ...race, serial }) : undefined;
}

/** Why this player cannot start a round now, if they cannot. */
export function obstacleToStart(race: Race, player: string): "not-host" | "running" | "alone" | undefined {
  if (hostOf(race.racers)?.player !== player) return "not-host";
  if (race.round && !race.round.isOver) return "running";
  return lacksRivals(race, race.racers) ? "alone" : undefined;
}

/** After the last round, this is the rematch. */
export function startRound(race: Race, drawn: RoundWord, now: number): Race {
  const startsAt = now + COUNTDOWN_MS;
  const racers = isFinished(race)
    ? remaining(race).map((racer) => ({ ...racer, tally: NO_TALLY }))
    : race.racers;
  return {
    ...race,
    serial: race.serial + 1,
    round: { ...drawn, startsAt, endsAt: startsAt + race.seconds * 1000, isOver: false },
    usedWords: [...race.usedWords, drawn.word].slice(-WORDS_REMEMBERED),
    racers: racers.map((racer) => ({ ...racer, moves: [], progress: NO_PROGRESS })),
  };
}

/** The games refuse a move that has been played, so one that arrives twice changes nothing. */
export function playMove(
  race: Race,
  racer: Racer,
  move: { serial: number; text: string; now: number },
  language: RaceLanguage & Lexicon,
): { race: Race; refusal?: Refusal } {
  const { round } = race;
  if (!round || round.isOver || move.serial !== race.serial) return { race, refusal: { reason: "finished" } };
  const played = play(gameOf(race, round, racer, language), language.letters.read(move.text), language);
  if ("refusal" in played) return { race, ...played };
  const progress = progressOf(played.game);
  const isWon = progress.outcome === "won";
  const tally = {
    played: racer.tally.played + Number(progress.outcome !== "playing"),
    won: racer.tally.won + Number(isWon),
    time: racer.tally.time + (isWon ? move.now - round.startsAt : 0),
    tries: racer.tally.tries + (isWon ? progress.triesSpent : 0),
  };
  const moves = played.game.moves.map(({ spelling }) => spelling);
  return { race: withRacer(race, racer.player, { moves, progress, tally }) };
}

/** Somebody who was not there has not played the round. */
function stopped(racer: Racer, serial: number, { endsAt }: Round): Racer {
  const { progress, tally, moves, presence, steadySince } = racer;
  if (progress.outcome !== "playing") return racer;
  // The first request after the time limit may be that of a racer who has only just come back.
  const wasAway = presence !== "here" || steadySince >= endsAt;
  return {
    ...racer,
    progress: { ...progress, outcome: "lost" },
    tally: { ...tally, played: tally.played + Number(!wasAway || moves.length > 0) },
    ...(wasAway && { missed: serial }),
  };
}

/** Applies the time limit and time-outs. A round's end is stored, so that an instance with a slower clock cannot reopen it. */
export function settle(before: Race, now: number): Race {
  const race = markSilent(before, now);
  const { round, racers } = race;
  if (!round || round.isOver) return race;
  const isAwaited = (racer: Racer): boolean =>
    racer.progress.outcome === "playing" && !isGone(race, racer, now);
  if (now < round.endsAt && racers.some(isAwaited)) return race;
  return {
    ...race,
    round: { ...round, isOver: true },
    racers: racers.map((racer) => stopped(racer, race.serial, round)),
  };
}
