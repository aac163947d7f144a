// A pack in a link: the format's digit, and a link code. It is scrambled, not secret.
import * as v from "valibot";
import { parseJson } from "../history/format";
import { hash } from "../puzzle/hash";
import { makeLinkCode, parseLinkCode } from "../text/link-code";
import { PACK_LIMITS, PackSchema, type Pack } from "./pack";

const VERSION = "1";
/** More than the largest pack, at three bytes a character. */
const MOST_BYTES = 700_000;

/** zlib leaves a short text as it is. */
const mask = (index: number): number => hash(`pack ${index}`) & 0xff;

export type CodeProblem = { problem: "bad-link" | "newer" };

export async function makePackCode(pack: Pack): Promise<string> {
  return VERSION + (await makeLinkCode(JSON.stringify(pack), mask));
}

/** Reads the code that the text starts with, whatever a chat has put after it. */
export async function parsePackCode(text: string): Promise<{ pack: Pack; code: string } | CodeProblem> {
  const read = await parseLinkCode(text.slice(1, 2 * PACK_LIMITS.code), MOST_BYTES, mask);
  if ("problem" in read) return { problem: "bad-link" };
  if (!text.startsWith(VERSION)) return { problem: /^[2-9]/.test(text) ? "newer" : "bad-link" };
  const { success, output } = v.safeParse(PackSchema, parseJson(read.text));
  return success ? { pack: output, code: `${VERSION}${read.code}z` } : { problem: "bad-link" };
}
