// The strings that a game's page carries for its board. The board's `t` takes no other key.
import type { PluralKey, StringKey, Translate } from "../text/translate";
import type { GameId } from "./game";

const GROUPS = [
  "help",
  "count",
  "board",
  "keys",
  "game",
  "refusal",
  "clash",
  "problem",
  "difficulty",
  "mode",
  "mark",
] as const;

const KEYS = [
  "coach.hint",
  "coach.guess",
  "notes.tip",
  "notes.disagree",
  "coach.thinking",
  "site.retry",
  "site.loadFailed",
  "site.oldBrowser",
  "site.close",
  "share.copy",
  "share.copied",
  "share.copyByHand",
  "result.word",
] as const satisfies StringKey[];

/** Of those groups, what only React shows. */
const LEFT_OUT = ["game.giveUpAsk", "game.keepPlaying", "refusal.report"] as const satisfies StringKey[];

type Carried = `${(typeof GROUPS)[number] | GameId}.${string}` | (typeof KEYS)[number];
type LeftOut = (typeof LEFT_OUT)[number] | `${GameId}.${"description" | "tagline"}`;

export type BoardKey = Exclude<Extract<StringKey, Carried>, LeftOut>;
export type BoardTranslate = Translate<BoardKey | Extract<PluralKey, Carried>>;

export function isBoardString(key: string, game: GameId): boolean {
  if ([...LEFT_OUT, `${game}.description`, `${game}.tagline`].includes(key)) return false;
  return [...GROUPS, game].some((group) => key.startsWith(`${group}.`)) || KEYS.some((one) => one === key);
}
