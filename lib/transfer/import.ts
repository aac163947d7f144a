// Whatever a player hands to the import: our file, a link, or another game's statistics.
import * as v from "valibot";
import { findChallengeLink, type ChallengeLink } from "../puzzle/challenge-link";
import { decodeFile } from "../text/decode";
import { parseLinkCode, type LinkProblem } from "../text/link-code";
import { parseLooseJson } from "../text/loose-json";
import { BACKUP_FORMAT, parseBackup, type Backup } from "./backup";
import { findForeignTotals, FOREIGN_FIELDS, type Foreign, type ForeignProblem } from "../history/foreign";
import { TRANSFER_MARK } from "./transfer";

export const IMPORT_LIMIT = 20 * 2 ** 20;

/** Parsing megabytes takes seconds on a phone, so a longer text must first show a field that we know. */
const ALWAYS_PARSED = 100_000;
const KNOWN_FIELDS = new RegExp([BACKUP_FORMAT, ...FOREIGN_FIELDS].join("|"));
/** The start of an object inside an address, escaped once or twice. */
const ESCAPED_OBJECT = /%(25)?7B|\{%(25)?22/i;

export type ImportProblem =
  | ForeignProblem
  | LinkProblem
  | { problem: "empty" | "unknown" | "cut-off" | "newer" | "other-site" }
  | { problem: "undecodable"; encoding: string };
export type Imported = Backup | Foreign | { challenge: ChallengeLink } | ImportProblem;

function unescapeAddress(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";
}

function readJson(text: string, escapes = 2): Imported {
  if (text.length > ALWAYS_PARSED && !KNOWN_FIELDS.test(text)) return { problem: "unknown" };
  const parsed = parseLooseJson(text);
  if ("problem" in parsed) {
    const start = escapes > 0 ? text.search(ESCAPED_OBJECT) : -1;
    if (start >= 0 && !text.slice(0, start).includes("{"))
      return readJson(unescapeAddress(text.slice(start)), escapes - 1);
    if (parsed.problem === "cut-off") return { problem: "cut-off" };
    return /^\s*\{\s*"/.test(text) ? { problem: "damaged", fields: "JSON" } : { problem: "unknown" };
  }
  if (v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), parsed.json)) return parseBackup(parsed.json);
  return findForeignTotals(parsed.json) ?? { problem: "unknown" };
}

async function readTransfer(code: string): Promise<Imported> {
  const unpacked = await parseLinkCode(code, IMPORT_LIMIT);
  if ("problem" in unpacked) return unpacked;
  const imported = readJson(unpacked.text);
  return "problem" in imported && !["newer", "other-site"].includes(imported.problem)
    ? { problem: "bad-link" }
    : imported;
}

export async function readImportText(text: string): Promise<Imported> {
  if (text.length > IMPORT_LIMIT) return { problem: "too-big" };
  if (text.trim() === "") return { problem: "empty" };
  // A link inside JSON is only one of its values.
  const [beforeJson = ""] = text.split("{", 1);
  const mark = TRANSFER_MARK.exec(beforeJson);
  if (mark) return readTransfer(text.slice(mark.index + mark[0].length));
  return findChallengeLink(beforeJson) ?? readJson(text);
}

export async function readImportFile(file: Blob): Promise<Imported> {
  if (file.size > IMPORT_LIMIT) return { problem: "too-big" };
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()));
  if ("text" in decoded) return readImportText(decoded.text);
  return { problem: "undecodable", encoding: decoded.undecodable.toUpperCase() };
}
