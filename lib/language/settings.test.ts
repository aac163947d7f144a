import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { parseSettings, SettingsSchema } from "./settings";

const english = JSON.parse(readFileSync("locales/en/language.json", "utf8"));

test("the JSON Schema for editors is current (npm run generate)", () => {
  expect(JSON.parse(readFileSync("locales/language.schema.json", "utf8"))).toEqual(
    toJsonSchema(SettingsSchema, { errorMode: "ignore" }),
  );
});

test.each([
  [{ name: undefined }, "name: is missing"],
  [{ lenght: 5 }, "lenght: no such field"],
  [{ keyboards: [{ name: "A", rows: [] }] }, "keyboards.0.rows: must have a row"],
])("%j names its field", (change, problem) => {
  expect(parseSettings({ ...english, ...change })).toEqual({ problem });
});
