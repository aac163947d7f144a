import { makeSpreadsheetCsv } from "../text/spreadsheet-csv";
import { missedBy, mostMissed, reportRows } from "./report";

const report = {
  words: ["cat", "ice cream", "+dog"],
  members: [
    { name: "=1+1", marks: "100" },
    { name: "Ben", marks: ".10" },
    { name: "Cy", marks: "" },
  ],
};

test("the most missed word comes first", () => {
  expect(mostMissed(report).map(({ word, missed, played }) => [word, missed, played])).toEqual([
    ["+dog", 2, 2],
    ["ice cream", 1, 2],
  ]);
});

test("a member's missed words leave out the unplayed ones", () => {
  expect(report.members.map(({ marks }) => missedBy(marks, report.words))).toEqual([
    ["ice cream", "+dog"],
    ["+dog"],
    [],
  ]);
});

test("in the CSV, names and words stay text", () => {
  expect(
    makeSpreadsheetCsv(
      reportRows(report, { player: "Player", played: "played", won: "won", missed: "Missed" }),
    ).split("\r\n"),
  ).toEqual([
    `\ufeffPlayer,played,won,cat,"ice cream",'+dog`,
    "'=1+1,3,1,1,0,0",
    "Ben,2,1,,1,0",
    "Cy,0,0,,,",
    "Missed,,,0,1,2",
    "",
  ]);
});
