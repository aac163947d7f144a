// Whatever a player hands to the import: our file, a transfer link, or another game's statistics.
import * as v from "valibot";
import { decodeText } from "../text/sniff";
import { parseLooseJson } from "../text/loose-json";
import { BACKUP_FORMAT, parseBackup, type History } from "./backup";
import { findForeignTotals, type ForeignTotals } from "./foreign";
import { parseTransferCode, TRANSFER_PREFIX } from "./transfer";

export const IMPORT_LIMIT = 20 * 2 ** 20;

export type ImportProblem = {
  problem: "empty" | "too-big" | "unknown" | "cut-off" | "newer" | "bad-link" | "damaged" | "contradictory";
  fields?: string;
};
export type Imported = { history: History } | { totals: ForeignTotals[] } | ImportProblem;

function readJson(text: string): Imported {
  const parsed = parseLooseJson(text);
  if ("problem" in parsed) {
    if (parsed.problem === "cut-off") return { problem: "cut-off" };
    return /^\s*\{\s*"/.test(text) ? { problem: "damaged", fields: "JSON" } : { problem: "unknown" };
  }
  if (v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), parsed.json)) return parseBackup(parsed.json);
  const foreign = findForeignTotals(parsed.json);
  return "totals" in foreign && foreign.totals.length === 0 ? { problem: "unknown" } : foreign;
}

export async function readImportText(text: string): Promise<Imported> {
  if (text.length > IMPORT_LIMIT) return { problem: "too-big" };
  if (text.trim() === "") return { problem: "empty" };
  const link = text.includes("{") ? -1 : text.indexOf(TRANSFER_PREFIX);
  if (link < 0) return readJson(text);
  // Mail programs wrap long links.
  const unpacked = await parseTransferCode(
    text.slice(link + TRANSFER_PREFIX.length).replace(/\s/g, ""),
    IMPORT_LIMIT,
  );
  if ("problem" in unpacked) return unpacked;
  const imported = readJson(unpacked.text);
  return "problem" in imported && imported.problem !== "newer" ? { problem: "bad-link" } : imported;
}

export async function readImportFile(file: Blob): Promise<Imported> {
  if (file.size > IMPORT_LIMIT) return { problem: "too-big" };
  return readImportText(decodeText(new Uint8Array(await file.arrayBuffer())));
}
