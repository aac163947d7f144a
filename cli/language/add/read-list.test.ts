import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { workbookOf, workbookOfXml } from "@/test/workbook";
import { readList } from "./read-list";

const shown = (list) =>
  list.items
    ?.flatMap(({ text, clue, skipped }) => (skipped ? [] : clue ? `${text}=${clue}` : text))
    .join("|") ?? list;
const saved = async (content, name = "a.csv", options = {}) =>
  shown(await readList(typeof content === "string" ? strToU8(content) : content, name, options));

test("two columns of words are ambiguous, and each flag resolves it", async () => {
  const text = "cat\tgato\ndog\tperro\nhen\tgallina";
  expect(await saved(text)).toEqual({ kind: "columns", choices: [1, 2] });
  expect(await saved(text, "a.txt", { column: "2", meanings: "1" })).toBe("gato=cat|perro=dog|gallina=hen");
  expect(await saved(text, "a.txt", { column: "all" })).toBe("cat|gato|dog|perro|hen|gallina");
  expect(await saved(`Kupu\tPaniora\n${text}`, "a.txt", { column: "paniora" })).toBe("gato|perro|gallina");
  expect((await readList(strToU8(text), "a.txt", { column: "1" })).unused).toEqual([
    [2, ["gato", "perro", "gallina"]],
  ]);
  expect((await saved("ice cream,dessert\nhot dog,snack\nfire engine,truck")).kind).toBe("columns");
});

test("a header above an empty column is no word", async () => {
  expect(await saved("word,count\n,1\n,2\n,3")).toBe("");
});

describe("a workbook", () => {
  const text = (address, value) => `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

  test("gives words for booleans, and none for numbers and dates", async () => {
    const rows = [["Word", "Clue"], ["May", "a month"], [true, "not false"], [new Date(0)], [7], ["ten", 10]];
    const reading = await readList(await workbookOf({ Words: rows }), "a.xlsx", {});
    expect(shown(reading)).toBe("May=a month|true=not false|ten=10");
    expect(reading.items.flatMap(({ skipped }) => skipped ?? [])).toEqual(["heading", "date", "not-a-word"]);
  });

  test("with two lists asks which, and passes over a sheet of notes", async () => {
    const [one, two] = [
      [["cat"], ["dog"], ["hen"]],
      [["ant"], ["bee"], ["fly"]],
    ];
    const both = await workbookOf({ One: one, Two: two });
    expect(await saved(both)).toEqual({ kind: "sheets", choices: ["One", "Two"] });
    expect(await saved(both, "a.xlsx", { sheet: "two" })).toBe("ant|bee|fly");
    expect(await saved(await workbookOf({ Notes: [["Read me"]], One: one }))).toBe("cat|dog|hen");
  });

  test("gives a formula's result, and says so if there is none", async () => {
    const sheet = (cell) => workbookOfXml(`<row r="1">${text("A1", "cat")}</row><row r="2">${cell}</row>`);
    expect(await saved(await sheet('<c r="A2" t="str"><f>LOWER(B2)</f><v>dog</v></c>'))).toBe("cat|dog");
    expect(await saved(await sheet('<c r="A2"><f>LOWER(B2)</f><v/></c>'))).toEqual({ kind: "uncalculated" });
  });

  test("that expands too far, by compression or by one distant cell, is refused", async () => {
    const bomb = await workbookOfXml(" ".repeat(3 * 2 ** 20));
    const far = await workbookOfXml(`<row r="1048576">${text("XFD1048576", "cat")}</row>`);
    for (const bytes of [bomb, far])
      expect(await saved(bytes, "a.xlsx", { mostMegabytes: 1 })).toEqual({ kind: "too-large", megabytes: 1 });
  });

  test("gives its visible sheet, beside a hidden one, a chart and a number too large for a date", async () => {
    const parts = unzipSync(
      await workbookOf({ Old: [["ant"], ["bee"], ["fly"]], New: [["cat", new Date(0)], ["dog"], ["hen"]] }),
    );
    const change = (path, from, to) => (parts[path] = strToU8(strFromU8(parts[path]).replace(from, to)));
    change(
      "xl/workbook.xml",
      /<sheet /,
      '<sheet name="Chart" sheetId="9" r:id="rId99"/><sheet state="hidden" ',
    );
    change(
      "xl/_rels/workbook.xml.rels",
      "<Relationship ",
      '<Relationship Id="rId99" Type="x/chartsheet" Target="chartsheets/sheet1.xml"/>$&',
    );
    change("xl/worksheets/sheet2.xml", "25569", "123456789012345");
    expect(await saved(zipSync(parts))).toBe("cat|dog|hen");
    expect(await saved(zipSync(parts), "a.xlsx", { sheet: "Old" })).toBe("ant|bee|fly");
  });

  test("that is cut off is damaged", async () => {
    expect(await saved((await workbookOf({ One: [["cat"]] })).subarray(0, 900))).toEqual({ kind: "damaged" });
  });

  test.each([
    ["ods", zipSync({ "content.xml": strToU8("<a/>") })],
    ["docx", zipSync({ "word/document.xml": strToU8("<a/>") })],
    ["numbers", zipSync({ "Index/Document.iwa": strToU8("a") })],
    ["xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1)],
  ])("is not a .%s, whatever its name", async (format, bytes) => {
    expect(await saved(bytes, "a.xlsx")).toEqual({ kind: "other-format", format });
  });
});
