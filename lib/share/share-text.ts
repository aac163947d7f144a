// A result as text for a chat. The format is fixed: other programs, and our own league, read it.
import type { Difficulty, Game, GameId } from "../games/game";
import { outcome, RULES, triesAllowed, triesSpent } from "../games/play";

export type ShareOptions = { direction: "ltr" | "rtl"; highContrast?: boolean; link?: string };

export const SHARE_NAMES: Record<GameId, string> = {
  mastermind: "Mastermind",
  colors: "Colors",
  wordguess: "Wordguess",
};
export const DIFFICULTY_SIGNS: Record<Difficulty, string> = { easy: "~", normal: "", hard: "*" };

/** An isolate keeps the row's direction whatever the chat's own, and leaves the text after it alone. */
function rightToLeft(row: string): string {
  return `\u2067\u200f${row}\u200f\u2069`;
}

export function makeShareText(game: Game, { direction, highContrast, link }: ShareOptions): string {
  const { puzzle } = game;
  const tries = outcome(game) === "won" ? triesSpent(game) : "X";
  const result = `${tries}/${triesAllowed(game)}${DIFFICULTY_SIGNS[game.difficulty]}`;
  const header = [
    "Wordherd",
    SHARE_NAMES[puzzle.game],
    puzzle.locale.toUpperCase(),
    puzzle.number ?? puzzle.mode,
    result,
  ];
  const rows = RULES[puzzle.game]
    .emoji(game)
    .map((row) => (highContrast ? row.replaceAll("🟢", "🟠").replaceAll("🟩", "🟧") : row))
    .map((row) => (direction === "rtl" ? rightToLeft(row) : row));
  return [header.join(" "), rows.join("\n"), link].filter(Boolean).join("\n\n");
}
