import { expect, test } from "@jest/globals";
import { satisfies } from "./packages.js";

const locked = { "": {}, sirv: { version: "3.0.2" }, binary: { version: "1.0.0", optional: true } };

test.each([
  ["all that is locked", { sirv: { version: "3.0.2" }, binary: { version: "1.0.0" } }, true],
  ["no optional package", { sirv: { version: "3.0.2" } }, true],
  ["a package missing", { binary: { version: "1.0.0" } }, false],
  ["an older package", { sirv: { version: "3.0.1" } }, false],
  ["an older optional package", { sirv: { version: "3.0.2" }, binary: { version: "0.9.0" } }, false],
])("node_modules with %s", (_, installed, expected) => {
  expect(satisfies(locked, installed)).toBe(expected);
});
