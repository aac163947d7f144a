// Parses share text. It tolerates what chat apps do to text, but not rows that disagree with their header. Every
// pattern is bounded, so the time is linear in any text.
import type { SharedScore, ShareProblem } from "../games/definition";
import { DEFINITIONS } from "../games/definitions";
import { DIFFICULTIES, GAME_IDS, MAIN_GAME, type GameId } from "../games/game";
import { DAY_SEPARATOR, isPossible } from "./day-text";
import { ARCHIVE_SIGN, DIFFICULTY_SIGNS, type HeaderScore } from "./share-text";
import { SITE } from "../site/identity";

export type SharedResult = SharedScore &
  HeaderScore & {
    game: GameId;
    locale: string;
    /** Practice and challenge results have none. */
    number?: number;
  };

export type ParsedShare = {
  header: string;
  result: SharedResult;
  problem?: ShareProblem | "impossible";
};

const GAP = String.raw`[\s\u200b-\u200f\u202a-\u202e\u2066-\u2069]{1,8}`;
const SITE_NAME = SITE.name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", GAP);
const NAME = `(${GAME_IDS.map((game) => DEFINITIONS[game].share.name).join("|")})`;
const CODE = String.raw`([A-Z]{2,8}(?:-[A-Z\d]{1,8}){0,3})`;
/** At the start of a line the word may begin another message, so there it must stand alone. */
const ARCHIVE = String.raw`${GAP}(?:(?<!\n)${ARCHIVE_SIGN}\b|${ARCHIVE_SIGN}(?![^\r\n]))`;
const SCORE = String.raw`(\d{1,3}|X)/(\d{1,3})\\?([*~]?)(${ARCHIVE})?`;
const SINGLE = [SITE_NAME, NAME, CODE, String.raw`(\d{1,9}|practice|challenge)`, SCORE].join(GAP);
/** Any name, so that a newer release's game does not hide those after it. */
const DAY_PART = ["", DAY_SEPARATOR, "([A-Z]{2,20})", SCORE].join(GAP);
const DAY = [SITE_NAME, `(?<code>${CODE})`, String.raw`(?<day>\d{1,9})(?:${DAY_PART}){1,16}`].join(GAP);
const HEADER = new RegExp(`${SINGLE}|${DAY}`, "gi");
/**
 * Matches the start of a result of any game, known or not. The site's name alone is not enough: a player may have
 * it too.
 */
export const RESULT_START = new RegExp(
  [SITE_NAME, `(?:[A-Z]{2,20}${GAP})?${CODE}`, String.raw`\w{1,9}`, `(?:${SCORE}|${DAY_SEPARATOR})`].join(
    GAP,
  ),
  "i",
);
const DAY_PARTS = new RegExp(DAY_PART, "gi");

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

function gameNamed(name: string): GameId | undefined {
  return GAME_IDS.find((id) => DEFINITIONS[id].share.name.toLowerCase() === name.toLowerCase());
}

const count = (text: string): number | undefined => (/^\d/.test(text) ? Number(text) : undefined);

function scoreOf([tries = "", allowed, sign, archive]: readonly string[]): HeaderScore {
  return {
    tries: count(tries),
    allowed: Number(allowed),
    difficulty: DIFFICULTIES.find((difficulty) => DIFFICULTY_SIGNS[difficulty] === sign) ?? "normal",
    ...(archive && { isArchive: true }),
  };
}

function parseOne(match: RegExpExecArray, body: string): ParsedShare {
  const [header, name = "", code = "", number = "", ...score] = match;
  const game = gameNamed(name) ?? MAIN_GAME;
  const { ownRows, check } = DEFINITIONS[game].share;
  const result: SharedResult = {
    game,
    locale: localeOf(code),
    number: count(number),
    ...scoreOf(score),
    rows: ownRows(readRows(body)),
  };
  return { header, result, problem: check(result) };
}

/** A day's line has no rows. */
function parseDay(text: string, code: string, day: string): ParsedShare[] {
  return [...text.matchAll(DAY_PARTS)].flatMap(([part, name = "", ...score]) => {
    const game = gameNamed(name);
    if (!game) return [];
    const result = { game, locale: localeOf(code), number: Number(day), ...scoreOf(score), rows: [] };
    const problem = isPossible(result) ? undefined : "impossible";
    return { header: `${SITE.name} ${code} ${day}${part}`, result, problem };
  });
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
    const { code, day } = match.groups ?? {};
    if (code && day) yield* parseDay(match[0], code, day);
    else yield parseOne(match, text.slice(start, next?.index));
    match = next;
  }
}
