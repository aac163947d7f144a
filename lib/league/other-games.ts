// Other games' results in a message, known by their form: a name and a number, then a score or colored rows.
import { RESULT_START } from "../share/parse-share";
import { leadingStamp } from "./stamp";

const HEAD = 240;
const MOST_LINES_TO_ROWS = 6;
/** Not a date's slashes, which every message may have. */
const HINT = /[🟥🟧🟨🟩🟦🟪⬛⬜🟡🟢🔵🔴]|_(?:square|circle):| (?:\d{1,2}|X)\/\d{1,2}(?![\d/])/u;
const ROW = /^(?:[🟥🟧🟨🟩🟦🟪🟫⬛⬜🟡🟢🔵🔴🟠⚪⚫💡]\ufe0f?\s?|:[a-z_]{1,30}_(?:square|circle):){3}/u;
const TITLE =
  /(?<![\p{L}\p{M}.])((?:\p{L}[\p{L}\p{M}.]{0,24} ){0,2}\p{L}[\p{L}\p{M}.]{1,24})(?: \([A-Z]{2}\))? \(?#?\d/u;
const SCORE = /\d\)? (?:\d{1,2}|X)\/\d{1,2}(?![\d/])/;

function titleOf(line: string, above: string): string | undefined {
  if (!/\d/.test(line)) return undefined;
  const [, title] = TITLE.exec(afterSender(line)) ?? [];
  // "Puzzle #123" stands under the game's name.
  return title === "Puzzle" && above !== "" ? afterSender(above).slice(0, 40) : title;
}

function afterSender(line: string): string {
  return line.slice(Math.max(line.lastIndexOf(": ") + 1, leadingStamp(line).length)).trim();
}

/** Yields the game's name for each result. */
export function* otherGames(text: string): Generator<string> {
  if (!HINT.test(text)) return;
  let title: string | undefined;
  let [above, linesLeft] = ["", 0];
  for (const whole of text.split("\n")) {
    const line = whole.slice(0, HEAD).trim();
    if (line === "") continue;
    if (RESULT_START.test(line)) title = undefined;
    else if (ROW.test(line)) {
      if (title && linesLeft > 0) yield title;
      title = undefined;
    } else {
      const found = /\d:\d\d/.test(afterSender(line)) ? undefined : titleOf(line, above);
      if (found && SCORE.test(line)) {
        yield found;
        title = undefined;
      } else if (found) [title, linesLeft] = [found, MOST_LINES_TO_ROWS];
      else linesLeft--;
    }
    above = line;
  }
}
