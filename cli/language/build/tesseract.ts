// The word graph of one of Tesseract's languages: forms seen in crawled text, with its names and mistakes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readText } from "@/catalog/folder";
import { parseWords } from "@/lib/language/lists";
import type { TesseractSource } from "@/lib/language/sources";
import { installAdvice, locate, runProgram } from "./installed";

const ADVICE = installAdvice("debian:tesseract-ocr");

export function readTesseract(source: TesseractSource): string[] {
  const trained = locate(source.path, installAdvice(source.package));
  const folder = mkdtempSync(path.join(tmpdir(), "wordherd-"));
  // The tool takes a file's ending for the name of the part to extract.
  const parts = ["lstm-unicharset", "lstm-word-dawg"].map((part) => path.join(folder, `words.${part}`));
  try {
    runProgram("combine_tessdata", ["-e", trained, ...parts], ADVICE);
    runProgram("dawg2wordlist", [...parts, path.join(folder, "words.txt")], ADVICE);
    return parseWords(readText(folder, "words.txt"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
