// One tab's game, as a reducer. Moves, the clock, arriving words and other tabs are all events.
import { definitionOf } from "../games/definitions";
import { slotOf, type Difficulty, type Game } from "../games/game";
import { firstDifficulty, giveUp, hasShownHelp, outcome, withDifficulty } from "../games/play";
import { canonical } from "../history/order";
import { gameOf, makeRecord, type GameRecord } from "../history/record";
import { givesWay, isUntouched } from "../history/rollover";
import { puzzleNumber } from "../puzzle/calendar";
import type { Effect, Event, Hint, Loading, Ready, State, Step } from "./state";

const unchanged = (state: State): Step => ({ state, effects: [] });

function save(state: Ready, game: Game, now: number, ...further: Effect[]): Step {
  const record = makeRecord(game, now, state.record);
  return { state: { ...state, game, record }, effects: [{ type: "save", record }, ...further] };
}

/** Stores help as soon as it shows, and the end of a game that a corrected rule has finished. */
function settled(state: Ready, now: number): Step {
  const { game, record, request } = state;
  if (!record) return hasShownHelp(game) ? save(state, game, now) : unchanged(state);
  // Looking at a puzzle on its day does not make it a daily game later.
  if (isUntouched(record) && record.mode !== request.mode)
    return unchanged({ ...state, game: { ...game, puzzle: { ...game.puzzle, mode: request.mode } } });
  return record.finishedAt === undefined && outcome(game) !== "playing"
    ? save(state, game, now)
    : unchanged(state);
}

function dealt(state: Loading, event: Extract<Event, { type: "dealt" }>): Step {
  const { isAwaited, hasFailed, chosen, ...rest } = state;
  const { puzzle, words, now } = event;
  const difficulty = chosen ?? firstDifficulty(puzzle, event.difficulty);
  const record = state.record ?? event.record;
  const game = record ? gameOf(record, state.letters) : { puzzle, difficulty, moves: [] };
  return settled({ ...rest, phase: "ready", record, game, words }, now);
}

function stored(state: Loading | Ready, record: GameRecord | undefined, now: number): Step {
  if (!record && state.record && state.request.mode === "daily")
    return { state, effects: [{ type: "reopen" }] };
  if (!record || slotOf(record) !== slotOf(state.request)) return unchanged(state);
  const game = gameOf(record, state.letters);
  if (state.phase === "loading") return unchanged({ ...state, record, game });
  const isSamePosition = positionOf(game) === positionOf(state.game);
  if (
    isSamePosition &&
    canonical([game.notes, game.hinted]) === canonical([state.game.notes, state.game.hinted])
  )
    return unchanged(
      record.finishedAt === state.record?.finishedAt && state.record ? state : { ...state, record },
    );
  const hint = isSamePosition ? state.hint : undefined;
  return settled({ ...state, record, game, hint, justPlayed: false }, now);
}

/** Equal for two games exactly when the coach would say the same of them. */
export function positionOf({ puzzle, difficulty, moves, gaveUp }: Game): string {
  return [
    slotOf(puzzle),
    difficulty,
    gaveUp,
    ...[...puzzle.answers, ...moves].map(({ spelling }) => spelling),
  ].join();
}

function setDifficulty(state: Loading | Ready, difficulty: Difficulty, now: number): Step {
  const prefer: Effect = { type: "prefer", difficulty };
  if (state.phase === "loading") return { state: { ...state, chosen: difficulty }, effects: [prefer] };
  const game = withDifficulty(state.game, difficulty);
  const next = settled({ ...state, game, deduction: undefined }, now);
  return { ...next, effects: [prefer, ...next.effects] };
}

function hinted(state: Ready, hint: Hint, { shown, now }: Extract<Event, { type: "hinted" }>): Step {
  // After a failure, the next press asks for the first step that was not shown.
  if (!shown) return unchanged({ ...state, hint: { ...hint, status: "failed", asked: hint.shown } });
  const status = shown < hint.asked ? "thinking" : "given";
  return save({ ...state, hint: { ...hint, status, shown } }, { ...state.game, hinted: true }, now);
}

/** What can be done to a game that is being played. */
function during(state: Ready, event: Event): Step {
  const { game } = state;
  switch (event.type) {
    case "played": {
      // A clue helps as a hint does, so the game earns no milestone of skill.
      const played = state.request.clue ? { ...event.game, hinted: true } : event.game;
      return save({ ...state, hint: undefined, hasFailed: false, justPlayed: true }, played, event.now, {
        type: "moved",
      });
    }
    case "notes":
      return save(state, { ...game, notes: event.notes }, event.now);
    case "give-up":
      return game.puzzle.mode === "daily"
        ? unchanged(state)
        : save({ ...state, hint: undefined }, giveUp(game), event.now);
    case "hint": {
      const { asked = 0, shown = 0 } = state.hint ?? {};
      return unchanged(
        mayHint(game) ? { ...state, hint: { status: "thinking", asked: asked + 1, shown } } : state,
      );
    }
    case "hinted":
      return state.hint && positionOf(event.game) === positionOf(game)
        ? hinted(state, state.hint, event)
        : unchanged(state);
    case "close-hint":
      return unchanged({ ...state, hint: undefined });
    case "deduced":
      return unchanged(
        positionOf(event.game) === positionOf(game) ? { ...state, deduction: event.deduction } : state,
      );
    default:
      return unchanged(state);
  }
}

/** The game's difficulty or, while it is on its way, the one that it will have. */
export function difficultyOf(state: State | undefined, remembered: Difficulty = "normal"): Difficulty {
  if (!state || state.phase === "problem") return remembered;
  if (state.phase === "ready") return state.game.difficulty;
  return state.game?.difficulty ?? state.chosen ?? firstDifficulty(state.request, remembered);
}

export function mayHint({ puzzle }: Game): boolean {
  return definitionOf(puzzle).uses.hints && (puzzle.mode === "practice" || puzzle.mode === "archive");
}

/** A day's puzzle gives way to the next unless it is being played, or was only just finished. */
function tick(state: State, now: number): Step {
  const today = puzzleNumber(new Date(now));
  if (state.phase === "problem")
    return today === state.today
      ? unchanged(state)
      : { state: { ...state, today }, effects: [{ type: "reopen" }] };
  const { request, record } = state;
  const dated = today === state.today ? state : { ...state, today };
  if (request.mode !== "daily" || request.number === today || state.isAwaited || !givesWay(record, now))
    return unchanged(dated);
  if (today < 1) return step(dated, { type: "problem", problem: "clock", now });
  const draftOf = record ? undefined : request;
  return { state: dated, effects: [{ type: "open-day", number: today, draftOf }] };
}

export function step(state: State, event: Event): Step {
  const context = { letters: state.letters, today: puzzleNumber(new Date(event.now)) };
  if (event.type === "tick") return tick(state, event.now);
  if (event.type === "problem") return unchanged({ ...context, phase: "problem", problem: event.problem });
  if (event.type === "open") {
    const { request, record } = event;
    const game = record && gameOf(record, state.letters);
    return {
      state: { ...context, phase: "loading", request, record, game },
      effects: [{ type: "deal", request }],
    };
  }
  if (state.phase === "problem") return unchanged(state);
  if (event.type === "stored") return stored(state, event.record, event.now);
  if (event.type === "difficulty") return setDifficulty(state, event.difficulty, event.now);
  if (event.type === "retry" || event.type === "await") {
    const isAwaited = event.type === "await";
    const next = unchanged({ ...state, hasFailed: false, isAwaited });
    if (!state.hasFailed) return next;
    if (state.phase === "loading") return { ...next, effects: [{ type: "deal", request: state.request }] };
    // A move has asked for its own part.
    return isAwaited ? next : { ...next, effects: [{ type: "fetch-rest" }] };
  }
  if (event.type === "fetched") return unchanged({ ...state, isAwaited: false, hasFailed: event.hasFailed });
  if (state.phase === "ready")
    return outcome(state.game) === "playing" ? during(state, event) : unchanged(state);

  // Words may arrive for a puzzle that has since been left.
  if (event.type === "dealt" && event.request === state.request) return dealt(state, event);
  if (event.type !== "undealt" || event.request !== state.request) return unchanged(state);
  if (event.problem) return unchanged({ ...context, phase: "problem", problem: event.problem });
  return unchanged({ ...state, isAwaited: false, hasFailed: true });
}
