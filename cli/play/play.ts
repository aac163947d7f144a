// `wordherd play`: a dialogue of plain lines, so that a pipe can play as well as a person.
import { readLanguage, type Language } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { readWordFile } from "@/catalog/word-files";
import { definitionOf } from "@/lib/games/definitions";
import { describeEnding, describeGoal, describeRefusal } from "@/lib/games/describe";
import { lengthOf, type Difficulty, type Game, type GameId } from "@/lib/games/game";
import { outcome, play, triesLeft, view } from "@/lib/games/play";
import { parseWordFile } from "@/lib/language/word-file";
import { makeShareText } from "@/lib/share/share-text";
import { possibleAnswers, wordsLeft } from "@/lib/solver/words-left";
import { inputLines } from "../input-lines";
import { puzzles, type PuzzleOptions } from "./puzzles";
import { Screen, wantsColor } from "./screen";
import { SITE } from "@/lib/site/identity";

type Options = PuzzleOptions & { locale: string; difficulty?: Difficulty };

const QUIT = "-";

function say(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

class TerminalSession {
  private readonly lines = inputLines();
  private readonly t;

  constructor(private readonly language: Language) {
    this.t = translator(language.code);
  }

  /** Plays one game, and tells whether the player wants another. */
  async round(start: Game): Promise<boolean> {
    const { t } = this;
    const { game: id, answers, number, mode } = start.puzzle;
    const screen = new Screen(
      definitionOf(start.puzzle).move,
      this.language.letters,
      t,
      wantsColor(process.env, process.stdout.isTTY),
    );
    say(
      `${SITE.name} · ${t(`${id}.name`)} · ${number || mode === "daily" ? t("game.number", { number }) : t(`mode.${mode}`)}`,
    );
    say(`${describeGoal(view(start), t)} ${t("terminal.quit")}`, ...screen.legend(view(start)));
    const game = await this.moves(start, screen);
    if (!game) return false;
    say(
      "",
      ...screen.boards(view(game)),
      describeEnding(game, t),
      t(outcome(game) === "won" ? "terminal.won" : "terminal.lost"),
    );
    say(
      `${t(answers.length > 1 ? "result.words" : "result.word")}: ${answers.map(({ spelling }) => spelling).join(", ")}`,
      "",
    );
    say(makeShareText(game, { direction: this.language.settings.direction }), "");
    const reply = this.language.letters.normalize((await this.ask(t("terminal.again"))) ?? "");
    return (
      reply !== "" &&
      ["yes", t("terminal.yes")].some((yes) => this.language.letters.normalize(yes).startsWith(reply))
    );
  }

  async end(): Promise<void> {
    say(this.t("terminal.over"));
    await this.lines.return();
  }

  /** The finished game, or undefined if the player has left. */
  private async moves(start: Game, screen: Screen): Promise<Game | undefined> {
    const { t } = this;
    const { letters } = this.language;
    const byLetter = definitionOf(start.puzzle).move === "letter";
    const words = byLetter
      ? undefined
      : parseWordFile(readWordFile(this.language, lengthOf(start.puzzle)), letters);
    const answers = words && start.difficulty === "easy" ? possibleAnswers(start, words, letters) : undefined;
    let game = start;
    while (outcome(game) === "playing") {
      say("", ...screen.boards(view(game), answers && wordsLeft(game, answers).map((left) => left.length)));
      say(t("count.triesLeft", { count: triesLeft(game) }));
      const line = await this.ask(t(byLetter ? "terminal.letter" : "terminal.word"));
      if (line === undefined || line === QUIT) return undefined;
      const played = play(game, letters.read(line), {
        letters,
        find: (typed) => words?.find(typed),
      });
      if ("game" in played) game = played.game;
      else say(describeRefusal(played.refusal, t, letters));
    }
    return game;
  }

  private async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(`${prompt} `);
    const { value } = await this.lines.next();
    // Piped input is not echoed, so the line must be ended here.
    if (!process.stdin.isTTY || value === undefined) say("");
    return value?.trim();
  }
}

export async function playInTerminal(id: GameId, options: Options): Promise<void> {
  const language = readLanguage(options.locale);
  const difficulty = options.difficulty ?? definitionOf({ game: id }).classicDifficulty ?? "normal";
  const session = new TerminalSession(language);
  for (const puzzle of puzzles(language, id, options)) {
    if (!(await session.round({ puzzle, difficulty, moves: [] }))) break;
    say("");
  }
  await session.end();
}
