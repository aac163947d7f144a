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

test("a large class's table is whole", async () => {
  const rows = Array.from({ length: 200 }, (_, row) =>
    Array.from({ length: 50 }, (_, column) => row + column),
  );
  expect(await readSheet(Buffer.from(await (await makeWorkbook(rows)).arrayBuffer()))).toEqual(rows);
});
