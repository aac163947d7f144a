import { expect, test } from "@jest/globals";
import { withForms } from "./form-rules";

test("rules make guesses of headwords, of forms if they say so, and of nothing that was only seen", () => {
  const dictionary = [
    { word: "tad", headword: "tad" },
    { word: "tadau", headword: "tad" },
    { word: "tsk", headword: "tsk", isOnlySeen: true },
  ];
  const rules = [
    { from: "^t", to: "d th", ofForms: true },
    { from: "(.)$", to: "$1$1y" },
  ];
  const made = [...withForms(dictionary, rules)].filter(({ guessOnly }) => guessOnly);
  expect(made.map(({ word }) => word)).toEqual(["dad", "thad", "taddy", "dadau", "thadau"]);
  expect(new Set(made.map(({ headword }) => headword))).toEqual(new Set(["tad"]));
});
