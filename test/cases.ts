import { readFileSync } from "node:fs";

/** The rows of a table in `test/cases/`, keyed by its header. */
export function cases(name: string): Record<string, string>[] {
  const [header, ...rows] = readFileSync(`test/cases/${name}.tsv`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}
