import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { contrastOf, contrastProblems, STOCK_PALETTES } from "@/lib/site/palette";
import { scratchFolder } from "@/test/scratch-folder";
import { aboutOf, readSiteFile } from "./site-file";

delete process.env.WORDHERD_STOCK_SITE;

const root = scratchFolder();

function read(content: unknown) {
  writeFileSync(path.join(root, "site.json"), Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return readSiteFile(root);
}

test("without the file, nothing is set", () => {
  expect(readSiteFile(path.join(root, "none"))).toEqual({ colors: {}, light: STOCK_PALETTES.light });
});

test("the tests' own builds leave the file unread", () => {
  process.env.WORDHERD_STOCK_SITE = "1";
  const { name } = read({ name: "Club" });
  delete process.env.WORDHERD_STOCK_SITE;
  expect(name).toBeUndefined();
});

test("the stock colors are those of the style sheet, and pass the check", () => {
  const css = readFileSync("app/globals.css", "utf8");
  for (const [name, color] of Object.values(STOCK_PALETTES).flatMap(Object.entries))
    expect(css).toContain(`--color-${name}: ${color};`);
  expect(contrastProblems({})).toEqual([]);
  expect([contrastOf("#000", "#FFFFFF"), contrastOf("#777777", "#fff").toFixed(2)]).toEqual([21, "4.48"]);
});

test("the file reads the same as Windows saves it", () => {
  const text = `\ufeff${JSON.stringify({ name: " Cafe\u0301\u00a0 Club " }, null, 2).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const)
    expect(read(Buffer.from(text, encoding)).name).toBe("Café Club");
});

test.each([
  [
    { colors: { light: { bull: "#9f9" } } },
    "colors.light.bull (#9f9) on colors.light.page (#faf7f0) has a contrast of 1.14",
  ],
  [{ colors: { dark: { page: "#ffffff" } } }, "colors.dark.ink (#f1eee6) on colors.dark.page (#ffffff)"],
  [{ colors: { light: { ink: "red;}" } } }, "colors.light.ink: must be a color"],
  [{ colors: { bull: "#000" } }, "colors.bull: no such field"],
  [{ title: "Club" }, "title: no such field"],
  [{ name: " " }, "name: must have a letter"],
  [{ name: "x".repeat(31) }, "name: may have 30 characters"],
  [{ name: "{{count}}" }, "name: may not have {{"],
  [{ games: [] }, "games: must name a game"],
  [{ games: ["Chess"] }, "games.0: must be one of mastermind, colors"],
  [{ games: ["herd", "herd"] }, "games: names a game twice"],
  [{ firstDay: "1/2/2027" }, "firstDay: must be a date as YYYY-MM-DD"],
  [{ firstDay: "2027-02-30" }, "firstDay: must be a real date"],
  [{ logo: "gone.png" }, "logo: there is no file gone.png"],
  [{ about: { english: "Hi" } }, "about.english: there is no such language"],
  [[], "the whole file: must be an object"],
  [Buffer.from('{ "name": "Club", }'), "not valid JSON"],
  [Buffer.from('{ "name": "Café" }', "latin1"), "save the file as UTF-8"],
])("%j is refused by name", (content, message) => {
  expect(() => read(content)).toThrow(`site.json: ${message}`);
});

test("the About text is in paragraphs, in the page's language or else the first", () => {
  const site = read({ about: { he: "שלום", en: "One\r\n\r\nTwo\nlines" } });
  expect([aboutOf(site, "en"), aboutOf(site, "de")]).toEqual([["One", "Two\nlines"], ["שלום"]]);
});
