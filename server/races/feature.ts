// What racers do in a race, and its housekeeping.
import type { Refusal } from "@/lib/games/definition";
import { ApiError } from "@/lib/protocol/api-error";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { hostOf, leave, markClosed } from "@/lib/race/presence";
import { obstacleToStart, playMove, startRound } from "@/lib/race/rounds";
import { finishedBoards } from "@/lib/race/view";
import { handle, type Feature } from "../api/handler";
import { lexiconOf } from "../words/words";
import { changeAsRacer, raceViewOf } from "./change";
import { ENTRY_HANDLERS } from "./entry";
import { GROUP_RACE_HANDLERS } from "./group-race";
import { packLexicon } from "./pack-words";
import { mergePlayers, forget } from "./players";
import { packCodeOf, termsOf } from "./storage";
import { dealerFor, prepareWords, raceLanguage } from "./words";

const OBSTACLES = {
  "not-host": ["forbidden", "The host starts the rounds."],
  running: ["conflict", "A round is running."],
  alone: ["conflict", "A race needs two racers."],
} as const;

const go = handle(RACE_ROUTES.go, async (call) => {
  const { input, player, now } = call;
  const terms = await termsOf(call.db, input.id);
  const deal = await dealerFor(terms, await packCodeOf(call.db, input.id), now);
  const changed = await changeAsRacer(call, input.id, (race) => {
    // A repeated request: the round has already begun.
    if (input.serial <= race.serial) return race;
    if (input.serial > race.serial + 1) throw new ApiError("conflict", "That round is not the next.");
    const obstacle = obstacleToStart(race, player);
    if (obstacle) throw new ApiError(OBSTACLES[obstacle][0], OBSTACLES[obstacle][1]);
    return startRound(race, deal(race), now);
  });
  return raceViewOf(changed, call);
});

const move = handle(RACE_ROUTES.move, async (call) => {
  const { input, now } = call;
  const terms = await termsOf(call.db, input.id);
  // Loaded before the transaction, so that the race is not locked meanwhile.
  const listed = terms.pack ? undefined : await lexiconOf(terms.locale);
  let refusal: Refusal | undefined;
  const changed = await changeAsRacer(call, input.id, (race, racer) => {
    const lexicon = listed ?? packLexicon(race);
    if (!race.round || !lexicon || (input.serial === race.serial && now < race.round.startsAt))
      throw new ApiError("conflict", "The round has not begun.");
    const played = playMove(race, racer, { ...input, now }, { ...raceLanguage(race), ...lexicon });
    refusal = played.refusal;
    return played.race;
  });
  return { race: raceViewOf(changed, call), refusal };
});

const choose = handle(RACE_ROUTES.choose, async (call) => {
  const { id, ...choices } = call.input;
  const terms = await termsOf(call.db, id);
  if (!terms.pack) await prepareWords({ ...terms, ...choices }, call.now);
  const changed = await changeAsRacer(call, id, (race) => {
    if (hostOf(race.racers)?.player !== call.player) throw new ApiError("forbidden", "The host chooses.");
    if (race.round) throw new ApiError("conflict", "The race has begun.");
    return { ...race, ...choices };
  });
  return raceViewOf(changed, call);
});

const boards = handle(RACE_ROUTES.boards, async (call) => {
  const { race } = await changeAsRacer(call, call.input.id);
  const racers = race.serial === call.input.serial ? finishedBoards(race, raceLanguage(race)) : undefined;
  if (!racers) throw new ApiError("conflict", "That round is not the last to have ended.");
  return { racers };
});

export const races: Feature = {
  handlers: [
    ...ENTRY_HANDLERS,
    ...GROUP_RACE_HANDLERS,
    choose,
    boards,
    go,
    move,
    handle(RACE_ROUTES.look, async (call) => raceViewOf(await changeAsRacer(call, call.input.id), call)),
    handle(RACE_ROUTES.close, async (call) => {
      await changeAsRacer(call, call.input.id, (race) => markClosed(race, call.player, call.now));
      return {};
    }),
    handle(RACE_ROUTES.leave, async (call) => {
      await changeAsRacer(call, call.input.id, (race) => leave(race, call.player));
      return {};
    }),
  ],
  sweep: async (db, now) => void (await db.deleteFrom("races").where("expires_at", "<=", now).execute()),
  forget,
  mergePlayers,
};
