import { everydaySense } from "./everyday-sense";
import { readSenses } from "./wordnet";

const EVERYDAY = { house: /dwelling/, apple: /fruit/, happy: /joy/, climb: /upward/, honey: /bees/ };
/** Each has a slur, or a vulgar, sexual or disparaging sense. */
const TRAPS = {
  pansy: /plant/,
  fairy: /magical/,
  paddy: /rice/,
  screw: /threaded/,
  trash: /material|dispose/,
  shrew: /mammal/,
};
const UNDEFINED = ["paris", "einstein", "wop", "shite", "honky", "orgasm"];
const senses = readSenses(new Set([...Object.keys(EVERYDAY), ...Object.keys(TRAPS), ...UNDEFINED]));

function glossOf(word: string, ...blocked: string[]): string | undefined {
  return everydaySense(word, senses.get(word) ?? [], new Set(blocked))?.gloss;
}

describe("everydaySense", () => {
  it.each(Object.entries({ ...EVERYDAY, ...TRAPS }))("gives %s its everyday sense", (word, wording) => {
    expect(glossOf(word)).toMatch(wording);
  });

  it.each(UNDEFINED)("gives nothing for %s, which is only a name or offensive", (word) => {
    expect(senses.get(word)?.length).toBeGreaterThan(0);
    expect(glossOf(word)).toBeUndefined();
  });

  it("passes over a sense whose wording has a blocked word", () => {
    expect(glossOf("house", "dwelling")).not.toMatch(/dwelling/);
  });
});
