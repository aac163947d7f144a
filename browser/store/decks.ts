// The state of each kind of practice on this device: its shuffled deck of words, and the open game.
import * as v from "valibot";
import { slotOf } from "@/lib/games/game";
import { FORMAT_VERSION } from "@/lib/history/format";
import type { Kind } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { isInProgress } from "@/lib/history/rollover";
import type { Letters } from "@/lib/letters/letters";
import { isPlayedOn } from "@/lib/puzzle/played-on";
import { drawHand } from "@/lib/puzzle/practice";
import { boardsOf, type PuzzleRequest } from "@/lib/puzzle/request";
import { store } from "./store";

const DeckStateSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  seed: v.pipe(v.number(), v.safeInteger()),
  last: v.optional(v.string()),
  /** The open game, its words if there are more than `last`, and whether it has been played on. */
  id: v.pipe(v.string(), v.regex(/^[a-z\d]+$/)),
  hand: v.optional(v.array(v.string())),
  stage: v.picklist(["new", "dealt", "played"]),
});

type DeckState = v.InferOutput<typeof DeckStateSchema>;

/** A deck is not synced, so the last write wins. */
const DECKS: Kind<DeckState> = { prefix: "deck:", schema: DeckStateSchema, merge: (_, later) => later };

export function deckName({ locale, game, length, isograms, counts, boards, basic }: PuzzleRequest): string {
  return [
    locale,
    game,
    length ?? "any",
    isograms && "traditional",
    counts && "counts",
    boards,
    basic && "basic",
  ]
    .filter(Boolean)
    .join("/");
}

function random(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

function read(request: PuzzleRequest): DeckState {
  const state = store.journal.read(DECKS, DECKS.prefix + deckName(request));
  return state ?? { version: FORMAT_VERSION, seed: random(), id: "0", stage: "played" };
}

function write(request: PuzzleRequest, state: DeckState): void {
  store.journal.add(DECKS, DECKS.prefix + deckName(request), state);
}

/** The open game of this kind, unless it is over. */
export function currentPracticeId(request: PuzzleRequest): string | undefined {
  const { id, stage } = read(request);
  const record = store.game(slotOf({ ...request, id }));
  return (record ? record.finishedAt === undefined : stage !== "played") ? id : undefined;
}

/** The game of this kind that was begun last and is not over, wherever it was dealt. One played on from a review was not dealt. */
export function begunPracticeId(request: PuzzleRequest, letters: Letters): string | undefined {
  const kind = deckName({ ...request, boards: boardsOf(request) });
  return store.journal
    .keys(GAMES.prefix + slotOf({ ...request, id: "" }))
    .map((key) => store.journal.read(GAMES, key))
    .filter(isInProgress)
    .filter((game) => !isPlayedOn(game))
    .sort((a, b) => b.startedAt - a.startedAt)
    .find((game) => {
      const length = request.length && letters.read(game.answer).tiles.length;
      return deckName({ ...game, length, boards: game.answers?.length ?? 1 }) === kind;
    })?.id;
}

export function newPracticeId(request: PuzzleRequest): string {
  const id = random().toString(36);
  write(request, { ...read(request), id, stage: "new" });
  return id;
}

/** The same words after a reload, else the next off the deck. */
export function dealPractice(request: PuzzleRequest, pool: readonly string[]): string[] {
  const state = read(request);
  const open = state.hand ?? [state.last ?? ""];
  if (state.id === request.id && state.stage === "dealt" && open.every((word) => pool.includes(word)))
    return open;
  const { deck, hand } = drawHand(state, pool, boardsOf(request));
  write(request, {
    ...state,
    ...deck,
    hand: hand.length > 1 ? hand : undefined,
    id: request.id ?? state.id,
    stage: "dealt",
  });
  return hand;
}

/** From now on the game's state is read from its record. */
export function markPlayed(request: PuzzleRequest): void {
  const state = read(request);
  if (state.id === request.id && state.stage !== "played") write(request, { ...state, stage: "played" });
}
