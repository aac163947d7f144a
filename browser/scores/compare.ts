// Sends a daily score and fetches everybody's, without the cookie.
import { slotOf, type Game } from "@/lib/games/game";
import { resultOf } from "@/lib/history/statistics";
import { SCORE_DAYS, SCORE_ROUTES, type Scores } from "@/lib/protocol/scores";
import { receiptOf } from "@/lib/scores/score";
import { send } from "../api/send";
import { store } from "../store/store";
import { comparing } from "./comparing";

/** The first receipt is kept, in case sync replaces the play with another device's. */
async function receiptFor(slot: string, day: number): Promise<number | undefined> {
  const record = await store.findGame(slot);
  const sent = comparing.read();
  const known = sent?.find((each) => each.slot === slot);
  if (known || !sent || !record) return known?.receipt;
  const receipt = receiptOf(record);
  comparing.write([...sent.filter((each) => each.day > day - SCORE_DAYS), { slot, day, receipt }]);
  return receipt;
}

/** A game with a hint is not counted. */
export async function compare(played: Game): Promise<Scores> {
  const { locale, game, number = 0 } = played.puzzle;
  const puzzle = { locale, game, day: String(number), difficulty: played.difficulty };
  const result = resultOf(played);
  const receipt = result && !played.hinted ? await receiptFor(slotOf(played.puzzle), number) : undefined;
  const options = { credentials: "omit" } as const;
  if (receipt === undefined) return send(SCORE_ROUTES.read, puzzle, options);
  return send(
    SCORE_ROUTES.add,
    { ...puzzle, receipt, tries: result?.won ? result.tries : undefined },
    options,
  );
}
