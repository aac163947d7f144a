import { readSheet } from "read-excel-file/node";
import { makeWorkbook } from "./spreadsheet-xlsx";

test("text stays text, and numbers stay numbers", async () => {
  const workbook = await makeWorkbook([
    ["Player", "won", "average"],
    ["=1+1 <b>&", 2, 3.5],
    ["007", "", 0],
  ]);
  expect(await readSheet(Buffer.from(await workbook.arrayBuffer()))).toEqual([
    ["Player", "won", "average"],
    ["=1+1 <b>&", 2, 3.5],
    ["007", null, 0],
  ]);
});
