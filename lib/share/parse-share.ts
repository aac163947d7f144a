// Share text back to results. It forgives what chats do to text, but not rows that disagree with their header.
// Every pattern is bounded, so the time is linear in any text.
import type { SharedScore, ShareProblem } from "../games/definition";
import { DEFINITIONS } from "../games/definitions";
import { DIFFICULTIES, GAME_IDS, MAIN_GAME, type GameId } from "../games/game";
import { DIFFICULTY_SIGNS } from "./share-text";

export type SharedResult = SharedScore & {
  game: GameId;
  locale: string;
  /** Practice and challenge results have none. */
  number?: number;
};

export type ParsedShare = { header: string; result: SharedResult; problem?: ShareProblem };

const GAP = String.raw`[\s\u200b-\u200f\u202a-\u202e\u2066-\u2069]{1,8}`;
const HEADER = new RegExp(
  [
    "Wordherd",
    `(${GAME_IDS.map((game) => DEFINITIONS[game].share.name).join("|")})`,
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

function readRows(body: string): string[] {
  // Words may follow the header on its own line.
  REMARK.lastIndex = 0;
  const marks = marksFrom(body, 0) || (REMARK.test(body) ? marksFrom(body, REMARK.lastIndex) : "");
  return marks.split("\n").flatMap((line) => {
    // A space separates rows where a chat has joined the lines, and cells where it has spelled out the emoji.
    const groups = line.split(" ").filter(Boolean);
    return groups.length > 1 && groups.every((group) => group.length === 1) ? groups.join("") : groups;
  });
}

/** Undoes the header's capitals: `PT-BR` is `pt-BR`, and `ZH-HANT` is `zh-Hant`. */
function localeOf(code: string): string {
  return code.toLowerCase().replace(/-(?:[a-z]{2}\b|[a-z](?=[a-z]{3}\b))/g, (start) => start.toUpperCase());
}

function parseOne(match: RegExpExecArray, body: string): ParsedShare {
  const [header, name = "", code = "", number = "", tries = "", allowed, sign] = match;
  const game =
    GAME_IDS.find((id) => DEFINITIONS[id].share.name.toLowerCase() === name.toLowerCase()) ?? MAIN_GAME;
  const { ownRows, check } = DEFINITIONS[game].share;
  const count = (text: string): number | undefined => (/^\d/.test(text) ? Number(text) : undefined);
  const result: SharedResult = {
    game,
    locale: localeOf(code),
    number: count(number),
    tries: count(tries),
    allowed: Number(allowed),
    difficulty: DIFFICULTIES.find((difficulty) => DIFFICULTY_SIGNS[difficulty] === sign) ?? "normal",
    rows: ownRows(readRows(body)),
  };
  return { header, result, problem: check(result) };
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
