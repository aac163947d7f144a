// The steps that change a game: input, and what the player does beside it.
import { definitionOf } from "../games/definitions";
import { lengthOf, type Game } from "../games/game";
import { outcome, play } from "../games/play";
import { makeRecord } from "../history/record";
import { EMPTY_DRAFT } from "../letters/draft";
import { MEANING_OF, type Input } from "../games/input";
import type { Effect, Loading, Ready } from "./state";

export type OpenStep = { state: Loading | Ready; effects: Effect[] };

function tilesOf({ game, request, dailyLength }: Loading | Ready): number {
  return game ? lengthOf(game.puzzle) : (request.length ?? dailyLength);
}

export function save<State extends Loading | Ready>(
  state: State,
  game: Game,
  now: number,
): { state: State; effects: Effect[] } {
  const record = makeRecord(game, now, state.record);
  return { state: { ...state, game, record }, effects: [{ type: "save", record }] };
}

function submit(state: Ready, text: string, now: number): OpenStep {
  const { letters, find, request } = state;
  const played = play(state.game, letters.read(text), { letters, find });
  if ("refusal" in played) return { state: { ...state, refusal: played.refusal }, effects: [] };
  const next = { ...state, draft: EMPTY_DRAFT, refusal: undefined, hint: undefined, justPlayed: true };
  const saved = save(next, played.game, now);
  return {
    ...saved,
    effects: [...saved.effects, { type: "keep-draft", request, draft: EMPTY_DRAFT }, { type: "moved" }],
  };
}

export function press(state: Loading | Ready, input: Input, now: number): OpenStep {
  const { request, game, letters } = state;
  if (game && outcome(game) !== "playing") return { state, effects: [] };
  if (state.phase === "loading" && state.waiting.length > 0)
    return { state: { ...state, waiting: [...state.waiting, input] }, effects: [] };
  const meaning = MEANING_OF[definitionOf(request).move](input, state.draft, tilesOf(state), letters);
  if ("refusal" in meaning) return { state: { ...state, ...meaning }, effects: [] };
  if ("draft" in meaning)
    return {
      state: { ...state, ...meaning, refusal: undefined },
      effects: [{ type: "keep-draft", request, ...meaning }],
    };
  if (state.phase === "ready") return submit(state, meaning.move, now);
  return {
    state: { ...state, waiting: [input], hasFailed: false },
    effects: state.hasFailed ? [{ type: "deal", request }] : [],
  };
}

export function pressAll(start: OpenStep, inputs: readonly Input[], now: number): OpenStep {
  return inputs.reduce(({ state, effects }, input) => {
    const next = press(state, input, now);
    return { state: next.state, effects: [...effects, ...next.effects] };
  }, start);
}
