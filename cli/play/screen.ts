// A game as lines of text. Shapes carry the meaning; color only adds to it.
import type { TFunction } from "i18next";
import type { Game } from "@/lib/games/game";
import { RULES } from "@/lib/games/play";
import { score, type Mark } from "@/lib/games/score";
import { shownTiles } from "@/lib/games/wordguess";
import type { Letters } from "@/lib/letters/letters";

const COLORS: Record<Mark, string> = { bull: "1;32", cow: "1;34", miss: "2" };
const BRACKETS: Record<Mark, string> = { bull: "[]", cow: "()", miss: "  " };

export function wantsColor(env: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR === undefined ? isTerminal && env.TERM !== "dumb" : env.FORCE_COLOR !== "0";
}

export class Screen {
  constructor(
    private readonly letters: Letters,
    private readonly t: TFunction,
    private readonly color: boolean,
  ) {}

  /** What the marks mean, where they need explaining. */
  legend(game: Game): string[] {
    if (game.puzzle.game !== "colors") return [];
    return [
      (["bull", "cow"] as const)
        .map((mark) => `${this.marked(" ", mark)} ${this.t(`mark.${mark}`)}`)
        .join("  "),
    ];
  }

  board(game: Game): string[] {
    if (game.puzzle.game === "wordguess") {
      return [
        this.t("terminal.heading"),
        shownTiles(game)
          .map((tile) => (tile ? this.paint(tile, "bull") : "_"))
          .join(" "),
      ];
    }
    return game.moves.map((move, row) => {
      const { bulls, cows, marks } = score(game.puzzle.answer.keys, move.keys);
      const tiles = move.tiles.map(this.letters.capital);
      const number = String(row + 1).padStart(2);
      if (game.puzzle.game === "colors")
        return `${number}  ${marks.map((mark, place) => this.marked(tiles[place] ?? "", mark)).join("")}`.trimEnd();
      const counts = [
        this.paint(this.t("count.bulls", { count: bulls }), "bull"),
        this.paint(this.t("count.cows", { count: cows }), "cow"),
      ];
      return `${number}  ${tiles.join(" ")}   ${counts.join(", ")}`;
    });
  }

  /** The letters that are known not to be in the word. */
  misses(game: Game): string[] {
    const marks = RULES[game.puzzle.game].keyMarks(game);
    const missed = this.letters.alphabet.filter((key) => marks.get(key) === "miss");
    // Where a tile scores by its first letter, one that missed may still stand inside a tile.
    const isAbsent = game.puzzle.game === "wordguess" || !this.letters.hasClusters;
    return missed.length > 0
      ? [this.paint(`${this.t(isAbsent ? "wordguess.misses" : "mark.miss")}: ${missed.join(", ")}`, "miss")]
      : [];
  }

  private marked(tile: string, mark: Mark): string {
    const [open, close] = BRACKETS[mark];
    return this.paint(`${open}${tile}${close}`, mark);
  }

  private paint(text: string, mark: Mark): string {
    return this.color ? `\x1b[${COLORS[mark]}m${text}\x1b[0m` : text;
  }
}
