// What the overall streak and the milestones need of a history, as counts. Counts add up and can be taken back, so a
// tally of years of games is kept current without reading them again.
import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import { isPlayedOn } from "../puzzle/played-on";
import type { GameRecord } from "./record";

/** Raise it when `factsOf` changes, so that a stored tally is counted again. */
export const TALLY_VERSION = 1;

type Fact =
  | `daily ${number} ${string}`
  | `won-game ${string}`
  | `won-language ${string}`
  | `won-mode ${string}`
  | "won-hard"
  | "won-swiftly"
  | "won-flawlessly";

/** How many finished games each fact is true of. */
export type Tally = Map<Fact, number>;

type Play = Pick<Game, "difficulty" | "hinted"> & Pick<GameRecord, "mode" | "id">;

/** Whether a win shows skill: it had no help, and the player cannot have chosen or seen the word. */
export function isUnaided(play: Play): boolean {
  return !play.hinted && play.difficulty !== "easy" && play.mode !== "challenge" && !isPlayedOn(play);
}

/** The oldest records have no result. Without its language's letters, only a game of words tells it by its moves. */
function resultIn({ result, answer, answers = [answer], moves }: GameRecord): {
  won: boolean;
  tries: number;
} {
  return result ?? { won: answers.every((word) => moves.includes(word)), tries: moves.length };
}

function factsOf(record: GameRecord): Fact[] {
  const { mode, number = 0, locale, game } = record;
  if (record.finishedAt === undefined || isPlayedOn(record)) return [];
  const facts: Fact[] = mode === "daily" ? [`daily ${number} ${locale}`] : [];
  const { won, tries } = resultIn(record);
  if (!won) return facts;
  facts.push(`won-game ${game}`, `won-language ${locale}`, `won-mode ${mode}`);
  if (!isUnaided(record)) return facts;
  if (record.difficulty === "hard") facts.push("won-hard");
  if (definitionOf(record).move === "word" && 2 * tries <= record.tries) facts.push("won-swiftly");
  if (tries === 0) facts.push("won-flawlessly");
  return facts;
}

/** Adds a game to the tally, or with -1 takes it out. */
export function countGame(tally: Tally, record: GameRecord, change: 1 | -1 = 1): void {
  for (const fact of factsOf(record)) {
    const count = (tally.get(fact) ?? 0) + change;
    if (count === 0) tally.delete(fact);
    else tally.set(fact, count);
  }
}

export function factsStartingWith(tally: Tally, start: "daily" | "won-language"): Fact[] {
  return [...tally.keys()].filter((fact) => fact.startsWith(start));
}

/** The days with a finished daily game, in any language. */
export function countedDays(tally: Tally): Set<number> {
  return new Set(factsStartingWith(tally, "daily").map((fact) => Number(fact.split(" ")[1])));
}
