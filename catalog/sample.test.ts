import { appendFileSync } from "node:fs";
import { inScratchRoot } from "@/test/scratch-root";
import { readLanguage } from "./folder";
import { readEverydayWords } from "./sample";

const inRoot = inScratchRoot("en");

test("a blocked word is no everyday word", () => {
  const [first, ...others] = readEverydayWords(readLanguage("en"));
  appendFileSync(inRoot("locales/en/blocked.txt"), `${first.toUpperCase()}\n`);
  expect(readEverydayWords(readLanguage("en"))).toEqual(others);
});
