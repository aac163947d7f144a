import { readdirSync } from "node:fs";
import { SHIPPED } from "@/test/languages";
import { listLocales, readLanguage } from "../folder";
import { licensesIn, licensesOf } from "./named";
import { softwareCredits } from "./software";
import { textsFolder } from "./texts";

test.each([
  ["GNU GPL 2 or later, GNU LGPL\n  2.1, or MPL 1.1.", "", ["GPL-2.0", "LGPL-2.1", "MPL-1.1"]],
  ["Data under CC BY-SA 4.0, a list under CC BY 3.0", "", ["CC-BY-3.0", "CC-BY-SA-4.0"]],
  ["The GNU General Public License, version 2; AGPLv3", "", ["AGPL-3.0", "GPL-2.0"]],
  ["GNU LGPL, copyright 2005", "", ["LGPL-3.0"]],
  ["GNU LGPL", "(LGPL-2.1-or-later OR SISSL) AND LicenseRef-Own", ["LGPL-2.1", "SISSL"]],
  ["An EXAMPLE", "ask the owner", []],
])("the licences of %j with %j", (notice, expression, licenses) => {
  expect(licensesIn(notice, expression)).toEqual(licenses);
});

test("the texts are those that the folders name, each once", () => {
  const namedBy = (codes) =>
    codes.flatMap((code) => licensesOf(readLanguage(code)).map((name) => `${name}.txt`));
  const texts = readdirSync(textsFolder());
  // A provisional folder that a host has added may still lack its text.
  expect(texts).toEqual(expect.arrayContaining(namedBy(SHIPPED)));
  expect(namedBy(listLocales())).toEqual(expect.arrayContaining(texts));
});

test("the credits follow imports and their dependencies, and leave out the tests' packages", () => {
  const credits = softwareCredits(process.cwd());
  for (const name of ["next", "react-dom", "scheduler", "i18next", "tailwindcss", "uqr", "@exodus/bytes"])
    expect(credits).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(credits).toContain("Copyright (c) Meta Platforms");
  expect(credits).not.toMatch(/^fast-check /m);
});
