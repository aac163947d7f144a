// Share text back to results. It forgives what chats do to text, but not rows that disagree with their header.
// Every pattern is bounded, so the time is linear in any text.
import { DIFFICULTIES, GAME_IDS, type Difficulty, type GameId } from "../games/game";
import { DIFFICULTY_SIGNS, SHARE_NAMES } from "./share-text";

export type SharedResult = {
  game: GameId;
  locale: string;
  /** Practice and challenge results have none. */
  number?: number;
  /** The tries that a win took. A loss has none. */
  tries?: number;
  allowed: number;
  difficulty: Difficulty;
  /** In `b` for a bull or a hit, `c` for a cow and `-` for a miss. */
  rows: string[];
};

export type ShareProblem = "bad-rows" | "contradicts";
export type ParsedShare = { header: string; result: SharedResult; problem?: ShareProblem };

const GAP = String.raw`[\s\u200b-\u200f\u202a-\u202e\u2066-\u2069]{1,8}`;
const HEADER = new RegExp(
  [
    "Wordherd",
    `(${Object.values(SHARE_NAMES).join("|")})`,
    String.raw`([A-Z]{2,8}(?:-[A-Z\d]{1,8}){0,3})`,
    String.raw`(\d{1,9}|practice|challenge)`,
    String.raw`(\d{1,3}|X)/(\d{1,3})\\?([*~]?)`,
  ].join(GAP),
  "gi",
);

const CELL = [
  "([🟢🟠🟩🟧]|:(?:large_)?(?:green|orange)_(?:circle|square):)",
  "([🔵🟦]|:(?:large_)?blue_(?:circle|square):)",
  "([⚪⬜]|:white_(?:circle|large_square):)",
].join("|");
const TOKEN = new RegExp(String.raw`${CELL}|[\s\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2066-\u2069]`, "uy");
const REMARK = /[^\n]{0,300}\n/y;
const MOST_TOKENS = 4000;

/** The marks from here to the first other text, with their spaces and line breaks. */
function marksFrom(text: string, start: number): string {
  let marks = "";
  TOKEN.lastIndex = start;
  for (let count = 0; count < MOST_TOKENS; count++) {
    const token = TOKEN.exec(text);
    if (!token) break;
    const [character, bull, cow, miss] = token;
    if (character === "\n" || character === " ") marks += character;
    else marks += bull ? "b" : cow ? "c" : miss ? "-" : "";
  }
  return marks.trim();
}

const isSolved = (row: string): boolean => /^b+$/.test(row);

function readRows(body: string, game: GameId): string[] {
  // Words may follow the header on its own line.
  REMARK.lastIndex = 0;
  const marks = marksFrom(body, 0) || (REMARK.test(body) ? marksFrom(body, REMARK.lastIndex) : "");
  const rows = marks.split("\n").flatMap((line) => {
    // A space separates rows where a chat has joined the lines, and cells where it has spelled out the emoji.
    const groups = line.split(" ").filter(Boolean);
    return groups.length > 1 && groups.every((group) => group.length === 1) ? groups.join("") : groups;
  });
  if (game === "wordguess") return rows.slice(0, 1);
  // After the winning row, emoji of another width are a celebration.
  const end = rows.findIndex(isSolved) + 1;
  return end > 0 && rows[end]?.length !== rows[0]?.length ? rows.slice(0, end) : rows;
}

/** A loss may have any number of rows up to the limit, even none: an archive game can be given up. */
function wordGameProblem({ rows, tries, allowed }: SharedResult): ShareProblem | undefined {
  if (rows.length === 0) return tries === undefined ? undefined : "bad-rows";
  if (rows.some((row) => row.length !== rows[0]?.length)) return "bad-rows";
  const solvedIn = rows.findIndex(isSolved) + 1;
  const agrees = tries === undefined ? solvedIn === 0 : solvedIn === tries && rows.length === tries;
  return agrees && rows.length <= allowed ? undefined : "contradicts";
}

function letterGameProblem({ rows, tries, allowed, difficulty }: SharedResult): ShareProblem | undefined {
  const [row] = rows;
  if (!row) return tries === undefined ? undefined : "bad-rows";
  if (row.includes("c")) return "bad-rows";
  const isHard = difficulty === "hard";
  const spentOn = (moves: string): number => (isHard ? moves : moves.replaceAll("b", "")).length;
  const hadTryLeft = spentOn(row.slice(0, -1)) < allowed;
  const agrees =
    tries === undefined
      ? !(isHard && isSolved(row) && row.length === allowed)
      : spentOn(row) === tries && row.endsWith("b");
  return hadTryLeft && agrees ? undefined : "contradicts";
}

/** Undoes the header's capitals: `PT-BR` is `pt-BR`, and `ZH-HANT` is `zh-Hant`. */
function localeOf(code: string): string {
  return code.toLowerCase().replace(/-(?:[a-z]{2}\b|[a-z](?=[a-z]{3}\b))/g, (start) => start.toUpperCase());
}

function parseOne(match: RegExpExecArray, body: string): ParsedShare {
  const [header, name = "", code = "", number = "", tries = "", allowed, sign] = match;
  const game = GAME_IDS.find((id) => SHARE_NAMES[id].toLowerCase() === name.toLowerCase()) ?? "mastermind";
  const count = (text: string): number | undefined => (/^\d/.test(text) ? Number(text) : undefined);
  const result: SharedResult = {
    game,
    locale: localeOf(code),
    number: count(number),
    tries: count(tries),
    allowed: Number(allowed),
    difficulty: DIFFICULTIES.find((difficulty) => DIFFICULTY_SIGNS[difficulty] === sign) ?? "normal",
    rows: readRows(body, game),
  };
  const problem = game === "wordguess" ? letterGameProblem(result) : wordGameProblem(result);
  return { header, result, problem };
}

/** Every result in a message, in order. */
export function* parseShareText(text: string): Generator<ParsedShare> {
  function headerFrom(start: number): RegExpExecArray | null {
    HEADER.lastIndex = start;
    return HEADER.exec(text);
  }
  for (let match = headerFrom(0); match;) {
    const start = match.index + match[0].length;
    const next = headerFrom(start);
    yield parseOne(match, text.slice(start, next?.index));
    match = next;
  }
}
