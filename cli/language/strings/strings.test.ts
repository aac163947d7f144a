import { readFileSync, writeFileSync } from "node:fs";
import { jest } from "@jest/globals";
import fc from "fast-check";
import Papa from "papaparse";
import { readLanguage } from "@/catalog/folder";
import { readOwnStrings } from "@/catalog/strings";
import { inScratchRoot } from "@/test/scratch-root";
import { makeSpreadsheet, readSpreadsheet } from "./spreadsheet";
import { exchangeStrings } from "./strings";

const inRoot = inScratchRoot("en", "cy");
const ui = () => readFileSync(inRoot("locales/cy/ui.json"), "utf8");

beforeEach(() => jest.spyOn(console, "log").mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

function readBack(rows, header = ["key", "cy"]) {
  writeFileSync(inRoot("a.csv"), Papa.unparse([header, ...rows]));
  return exchangeStrings("cy", inRoot("a.csv"), { read: true });
}

test.each(["a.xlsx", "a.csv"])("%s holds every string, and is not overwritten unasked", async (name) => {
  const before = readOwnStrings("cy");
  await exchangeStrings("cy", inRoot(name), {});
  await expect(exchangeStrings("cy", inRoot(name), {})).rejects.toThrow(/exists. Add --read/);
  writeFileSync(inRoot("locales/cy/ui.json"), "{}");
  await exchangeStrings("cy", inRoot(name), { read: true });
  expect(readOwnStrings("cy")).toEqual(before);
});

test("a plural has a row for each form of the language, with its numbers", async () => {
  await exchangeStrings("cy", inRoot("a.csv"), {});
  const rows = Papa.parse(readFileSync(inRoot("a.csv"), "utf8")).data;
  expect(rows.filter(([key]) => key.startsWith("help.tries_"))).toHaveLength(6);
  expect(rows.find(([key]) => key === "help.tries_many")[1]).toBe("The form for 6. Keep {{count}}");
});

test("only filled cells change", async () => {
  const before = readOwnStrings("cy");
  await readBack([
    ["site.menu", " Dewis "],
    ["help.title", ""],
    ["help.tries_two", "Dau gynnig."],
  ]);
  expect(readOwnStrings("cy")).toEqual(before.set("site.menu", "Dewis").set("help.tries_two", "Dau gynnig."));
});

test("every bad row is named, and nothing changes", async () => {
  const before = ui();
  const error = await readBack([
    ["site.menu", "Dewis"],
    ["help.tries_other", "Sawl cynnig."],
    ["help.goals", "{{geiriau}} {{letters}}"],
    ["help.goal_other", "{count} llythyren"],
    ["help.title", "{{count}}"],
    ["no.such", "Dim"],
    ["site.menu", "Arall"],
    ["help.play", "#NAME?"],
    ["example.answer", "ab"],
    ["help.daily", "Un", "dau"],
  ]).catch((thrown) => thrown);
  expect(error.message.match(/(?<=^ {2}row )\d+/gm)).toEqual(["3", "4", "5", "6", "7", "8", "9", "10", "11"]);
  expect(ui()).toBe(before);
});

test("half a plural, and another language's file, are refused", async () => {
  writeFileSync(inRoot("locales/cy/ui.json"), "{}");
  await expect(readBack([["help.tries_one", "Un cynnig."]])).rejects.toThrow(
    /help.tries_few: this plural form is missing/,
  );
  await expect(readBack([["site.menu", "Menú"]], ["key", "es"])).rejects.toThrow(/another language/);
});

test("any text comes back as it was, and none is a formula", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."=+-@'\",;<&\n 1aא"), minLength: 1 })
    .filter((one) => one.trim());
  await fc.assert(
    fc.asyncProperty(text, fc.boolean(), async (typed, isCsv) => {
      const file = await makeSpreadsheet(
        readLanguage("cy"),
        [{ key: "a", english: typed, text: typed }],
        isCsv,
      );
      writeFileSync(inRoot("sheet"), file);
      expect((await readSpreadsheet(inRoot("sheet"), "cy"))[0].text.trim()).toBe(typed.trim());
      if (isCsv)
        for (const cell of Papa.parse(String(file)).data.flat()) expect(cell).not.toMatch(/^[=+\-@]/);
    }),
    { numRuns: 60 },
  );
});
