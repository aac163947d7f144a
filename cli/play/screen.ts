// A game as lines of text. Shapes carry the meaning; color only adds to it.
import type { Rules } from "@/lib/games/definition";
import type { Mark } from "@/lib/games/score";
import type { BoardView, RowView, View } from "@/lib/games/view";
import type { Letters } from "@/lib/letters/letters";
import type { Translate } from "@/lib/text/translate";

const COLORS: Record<Mark, string> = { bull: "1;32", cow: "1;34", miss: "2" };
const BRACKETS: Record<Mark, string> = { bull: "[]", cow: "()", miss: "  " };

export function wantsColor(env: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR === undefined ? isTerminal && env.TERM !== "dumb" : env.FORCE_COLOR !== "0";
}

export class Screen {
  constructor(
    private readonly move: Rules["move"],
    private readonly letters: Letters,
    private readonly t: Translate,
    private readonly color: boolean,
  ) {}

  /** What the marks mean, where they need explaining. */
  legend({ isCounted }: View): string[] {
    if (isCounted || this.move === "letter") return [];
    return [
      (["bull", "cow"] as const)
        .map((mark) => `${this.marked(" ", mark)} ${this.t(`mark.${mark}`)}`)
        .join("  "),
    ];
  }

  /** `wordsLeft` is each board's count, in an easy game. */
  boards(view: View, wordsLeft?: readonly number[]): string[] {
    return view.boards.flatMap((board, index) => {
      const isOpen = view.outcome === "playing" && !board.isSolved;
      const left = wordsLeft?.[index];
      return [
        ...(view.boards.length > 1 ? [this.t("board.number", { number: index + 1 })] : []),
        ...board.rows.flatMap((row, number) => this.row(row, number + 1, view.isCounted)),
        ...(isOpen && !view.isCounted ? this.misses(board) : []),
        ...(isOpen && left !== undefined ? [this.t("count.wordsLeft", { count: left })] : []),
      ];
    });
  }

  private row({ spelling, tiles, bulls, cows }: RowView, number: number, isCounted: boolean): string[] {
    if (this.move === "letter")
      return [
        this.t("terminal.heading"),
        tiles.map(({ text }) => (text ? this.paint(text, "bull") : "_")).join(" "),
      ];
    const { written } = this.letters.read(spelling);
    const start = `${String(number).padStart(2)}  ${written ? `${written}  ` : ""}`;
    if (!isCounted)
      return [
        (
          start +
          tiles.map(({ text, mark = "miss" }) => this.marked(this.letters.capital(text), mark)).join("")
        ).trimEnd(),
      ];
    const counts = [
      this.paint(this.t("count.bulls", { count: bulls }), "bull"),
      this.paint(this.t("count.cows", { count: cows }), "cow"),
    ];
    return [
      `${start}${tiles.map(({ text }) => this.letters.capital(text)).join(" ")}   ${counts.join(", ")}`,
    ];
  }

  private misses({ keys }: BoardView): string[] {
    const missed = this.letters.alphabet.filter((key) => keys[key] === "miss");
    // Where a tile scores by its first letter, one that missed may still stand inside a tile.
    const isAbsent = this.move === "letter" || !this.letters.hasClusters;
    const label = this.t(isAbsent ? "wordguess.misses" : "mark.miss");
    return missed.length > 0 ? [this.paint(`${label}: ${missed.join(", ")}`, "miss")] : [];
  }

  private marked(tile: string, mark: Mark): string {
    const [open, close] = BRACKETS[mark];
    return this.paint(`${open}${tile}${close}`, mark);
  }

  private paint(text: string, mark: Mark): string {
    return this.color ? `\x1b[${COLORS[mark]}m${text}\x1b[0m` : text;
  }
}
