// A maker's text or file as words with clues. Where the reader is in doubt, its first choice is taken and shown.
import { readPastedWords, readWordsFile } from "../word-reader/read";
import type { ReadProblem, ReadOptions, ReadResult, SkippedLine } from "../word-reader/types";
import { PACK_LIMITS, type Clued } from "./pack";

export const MOST_MEGABYTES = 5;

/** What the maker has said about the layout. */
export type Layout = Pick<ReadOptions, "column" | "sheet" | "skip">;
export type Doubt = Extract<ReadProblem, { kind: "columns" | "sheets" }>;
export type Unread = { text: string; fault: SkippedLine["reason"] | "column" };
export type Intake = { words: Clued[]; unread: Unread[]; doubts: Doubt[]; problem?: ReadProblem };

/** Repeats and words of other lengths may yet bring a longer list within the limit. */
const USUAL: ReadOptions = {
  meanings: "any",
  mostMegabytes: MOST_MEGABYTES,
  mostEntries: 2 * PACK_LIMITS.words,
};

function intakeOf(reading: ReadResult, doubts: Doubt[]): Intake {
  if ("problem" in reading) {
    const { problem } = reading;
    if (problem.kind !== "only-header") return { words: [], unread: [], doubts, problem };
    return { words: [], unread: [{ text: problem.headings.join(" "), fault: "header" }], doubts };
  }
  const unread: Unread[] = [
    ...reading.skipped.map(({ text, reason }) => ({ text, fault: reason })),
    ...reading.unusedColumns.map(({ samples }) => ({ text: samples.join(", "), fault: "column" as const })),
  ];
  return { words: reading.entries.map(({ word, meaning = "" }) => [word, meaning]), unread, doubts };
}

function doubtIn(reading: ReadResult): Doubt | undefined {
  const problem = "problem" in reading ? reading.problem : undefined;
  return problem?.kind === "columns" || problem?.kind === "sheets" ? problem : undefined;
}

export function answerTo(doubt: Doubt, { column, sheet }: Layout): Layout {
  return doubt.kind === "sheets"
    ? { sheet: sheet ?? doubt.choices[0] }
    : { column: column ?? String(doubt.choices[0]?.column) };
}

export function takeText(text: string, layout: Layout = {}): Intake {
  const options = { ...USUAL, skip: layout.skip };
  const reading = readPastedWords(text, options);
  const doubt = doubtIn(reading);
  return doubt
    ? intakeOf(readPastedWords(text, { ...options, ...answerTo(doubt, layout) }), [doubt])
    : intakeOf(reading, []);
}

export async function takeFile(bytes: Uint8Array, name: string, layout: Layout = {}): Promise<Intake> {
  const options = { ...USUAL, skip: layout.skip };
  const doubts: Doubt[] = [];
  for (;;) {
    const reading = await readWordsFile(bytes, name, options);
    const doubt = doubtIn(reading);
    if (!doubt) return intakeOf(reading, doubts);
    doubts.push(doubt);
    Object.assign(options, answerTo(doubt, layout));
  }
}

const quoted = (cell: string): string => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell);

/** For the editor's field. */
export function makeLines(words: readonly Clued[]): string {
  return words.map(([text, clue]) => (clue ? `${text}\t${quoted(clue)}` : text)).join("\n");
}

/** Lines that `makeLines` wrote have no heading, and the maker may have added some with a comma. */
export function takeLines(text: string): Intake {
  const tabbed = text.replace(/^([^\t\n,:，،]*)[,，،](?!.*\t)/gm, "$1\t");
  const meanings = tabbed.includes("\t") ? "2" : "any";
  return intakeOf(readPastedWords(`sep=\t\n${tabbed}`, { ...USUAL, skip: 0, column: "1", meanings }), []);
}
