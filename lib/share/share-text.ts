// A result as text for a chat. The format is fixed: other programs, and our own league, read it.
import type { SharedScore } from "../games/definition";
import { definitionOf } from "../games/definitions";
import type { Difficulty, Game } from "../games/game";
import { outcome, triesAllowed, triesSpent } from "../games/play";
import { SITE } from "../site/identity";

export type ShareOptions = { direction: "ltr" | "rtl"; highContrast?: boolean; link?: string };

export const DIFFICULTY_SIGNS: Record<Difficulty, string> = { easy: "~", normal: "", hard: "*" };

/** A result as its header gives it. An archive game was played after its day, perhaps with hints. */
export type HeaderScore = Omit<SharedScore, "rows"> & { isArchive?: boolean };

export const ARCHIVE_SIGN = "archive";

/** An isolate keeps the row's direction whatever the chat's own, and leaves the text after it alone. */
function rightToLeft(row: string): string {
  return `\u2067\u200f${row}\u200f\u2069`;
}

export function scoreText({ tries, allowed, difficulty, isArchive }: HeaderScore): string {
  return `${tries ?? "X"}/${allowed}${DIFFICULTY_SIGNS[difficulty]}${isArchive ? ` ${ARCHIVE_SIGN}` : ""}`;
}

export function headerScoreOf(game: Game, winningTries: number | undefined): HeaderScore {
  const { difficulty, puzzle } = game;
  return {
    tries: winningTries,
    allowed: triesAllowed(game),
    difficulty,
    isArchive: puzzle.mode === "archive",
  };
}

export function makeShareText(game: Game, { direction, highContrast, link }: ShareOptions): string {
  const { puzzle } = game;
  const tries = outcome(game) === "won" ? triesSpent(game) : undefined;
  const result = scoreText(headerScoreOf(game, tries));
  const header = [
    SITE.name,
    definitionOf(puzzle).share.name,
    puzzle.locale.toUpperCase(),
    puzzle.number ?? puzzle.mode,
    result,
  ];
  const rows = definitionOf(puzzle)
    .share.write(game)
    .map((row) => (highContrast ? row.replaceAll("🟢", "🟠").replaceAll("🟩", "🟧") : row))
    .map((row) => (direction === "rtl" ? rightToLeft(row) : row));
  return [header.join(" "), rows.join("\n"), link].filter(Boolean).join("\n\n");
}
