import { sentenceOf } from "./gloss";

describe("sentenceOf", () => {
  it.each([
    ['a small boat; "they rowed out"; "a leaky one"', "A small boat."],
    ['a small boat: "they rowed out"', "A small boat."],
    ["(sailing) a small boat", "A small boat."],
    ["a small boat; a dinghy; a tub", "A small boat; a dinghy."],
    [
      "a small open boat that is moved with oars; often kept on a ship",
      "A small open boat that is moved with oars.",
    ],
    ["a small boat (of wood; of steel)", "A small boat (of wood; of steel)."],
    ["pick up; as of habits", "Pick up."],
    ["call out `ahoy' to ships, boats, etc.", "Call out ‘ahoy’ to ships, boats, etc."],
    [`a small boat (${"very ".repeat(25)}small) with oars`, "A small boat with oars."],
    ['"only an example"', ""],
  ])("shortens %j", (gloss, sentence) => {
    expect(sentenceOf(gloss)).toBe(sentence);
  });
});
