import { makeSpreadsheetCsv } from "../text/spreadsheet-csv";
import { makeTableRows, makeTableText } from "./table-text";

const labels = { player: "P", played: "G", won: "W", average: "A", streak: "S", daysWon: "D" };
const row = (player: string) => ({ rank: 1, player, played: 3, won: 2, average: 3.5, streak: 1, daysWon: 2 });

test.each([
  ["Ada", "Ada"],
  ["=1+1", "'=1+1"],
  ["+15550102030", "'+15550102030"],
  ["@a;-1", `"'@a;'-1"`],
  ['Bo, "B"', '"Bo, ""B"""'],
])("in the CSV, %s stays text", (name, cell) => {
  expect(makeSpreadsheetCsv(makeTableRows([row(name)], labels))).toBe(
    `\ufeffP,G,W,A,S,D\r\n${cell},3,2,3.5,1,2\r\n`,
  );
});

test("the text isolates names, and writes numbers as the language does", () => {
  expect(makeTableText([row("דנה")], "Liga", labels, "de")).toBe(
    "Liga\n\n1. \u2068דנה\u2069: G 3 · W 2 · A 3,50 · S 1 · D 2",
  );
});
