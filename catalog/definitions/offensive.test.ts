import { isOffensive } from "./offensive";
import type { Sense } from "./wordnet";

const PLAIN: Sense = {
  partOfSpeech: "noun",
  place: 1,
  count: 0,
  synonyms: ["grape"],
  gloss: 'a lustrous fruit; "a rude example"',
  isInstance: false,
  relatives: 0,
  usages: [],
  topics: [],
};
const blocked = new Set(["rude"]);

describe("isOffensive", () => {
  it("accepts a plain sense, whatever its examples say", () => {
    expect(isOffensive(PLAIN, blocked)).toBe(false);
  });

  it.each<Partial<Sense>>([
    { usages: ["ethnic slur"] },
    { usages: ["obscenity"] },
    { usages: ["disparagement"] },
    { gloss: "an offensive term for a stranger" },
    { gloss: "to do with sexual matters" },
    { gloss: "an unpleasant old woman" },
    { gloss: "a Rude fruit" },
    { synonyms: ["grape", "rude"] },
  ])("refuses %j", (change) => {
    expect(isOffensive({ ...PLAIN, ...change }, blocked)).toBe(true);
  });
});
