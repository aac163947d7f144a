import { converter } from "./conversions";

test("the longest row wins, whatever the order, and its result is not converted again", () => {
  const convert = converter([
    { from: "a", to: "b" },
    { from: "ab", to: "x" },
    { from: "b", to: "c" },
  ]);
  expect(convert("aab-b😀")).toBe("bx-c😀");
});
