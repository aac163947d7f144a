import { parseHunspell, type Hunspell } from "./affixes";
import { expand, expandWithLongStems } from "./expand";

function parse(aff: string[], dic: string[]): Hunspell {
  const bytes = (lines: string[]) => Buffer.from(lines.join("\n"));
  const parsed = parseHunspell(bytes(["SET UTF-8", ...aff]), bytes([String(dic.length), ...dic]));
  if ("problem" in parsed) throw new Error(parsed.problem);
  return parsed.hunspell;
}

function words(aff: string[], dic: string[], longest?: number): string {
  const all = Array.from(expand(parse(aff, dic), longest), (entry) => entry.word);
  return [...new Set(all)].sort().join(" ");
}

const PLURAL = ["SFX S Y 2", "SFX S y ies [^aeiou]y", "SFX S 0 s [^y]"];
const UN = ["PFX U Y 1", "PFX U 0 un ."];

test("a form names its headword", () => {
  expect([...expand(parse(PLURAL, ["fly/S"]))]).toEqual([
    { word: "fly", headword: "fly" },
    { word: "flies", headword: "fly" },
  ]);
});

test.each<[string, string[], string[], string]>([
  ["a condition picks the rule", PLURAL, ["cat/S", "toy/S"], "cat cats toy"],
  ["a hyphen in a condition is no range", ["SFX A Y 1", "SFX A 0 s [a-c]"], ["ab/A", "ac/A"], "ab ac acs"],
  ["a prefix combines with a suffix", [...PLURAL, ...UN], ["tie/SU"], "tie ties untie unties"],
  ["unless it says no", [...PLURAL, "PFX U N 1", "PFX U 0 un ."], ["tie/SU"], "tie ties untie"],
  ["a suffix allows another", [...PLURAL, "SFX R Y 1", "SFX R 0 er/S ."], ["mix/R"], "mix mixer mixers"],
  ["a suffix allows a prefix", [...UN, "SFX D Y 1", "SFX D 0 ed/U ."], ["mix/D"], "mix mixed unmixed"],
  ["a prefix allows a suffix", [...PLURAL, "PFX R Y 1", "PFX R 0 re/S ."], ["do/R"], "do redo redos"],
  ["a stem needs an affix", ["NEEDAFFIX n", ...PLURAL], ["trouser/nS"], "trousers"],
  ["a compound part is no word", ["ONLYINCOMPOUND o", ...PLURAL], ["cran/oS", "cat"], "cat"],
  ["a form is forbidden", ["FORBIDDENWORD x", ...PLURAL], ["sheep/S", "sheeps/x"], "sheep"],
  [
    "a circumfix needs both halves",
    ["CIRCUMFIX c", "PFX G Y 1", "PFX G 0 ge/c .", "SFX T Y 1", "SFX T 0 t/cG ."],
    ["sag/T"],
    "gesagt sag",
  ],
  ["a whole word is not stripped", ["SFX W Y 1", "SFX W go went go"], ["go/W"], "go"],
  ["unless the file allows it", ["FULLSTRIP", "SFX W Y 1", "SFX W go went go"], ["go/W"], "go went"],
])("%s", (_, aff, dic, expected) => {
  expect(words(aff, dic)).toBe(expected);
});

test("the limit keeps short forms that are reached through longer ones", () => {
  const aff = ["SFX A Y 1", "SFX A 0 xxxx/B .", "SFX B Y 1", "SFX B xxxx s .", "PFX C Y 1", "PFX C over a ."];
  expect(words(aff, ["cat/A", "overdo/AC", "elephant"], 4)).toBe("ado ados cat cats");
});

test("a headword that is too long can be kept, without its forms", () => {
  const found = expandWithLongStems(parse(PLURAL, ["cat/S", "kitten/S"]), 4);
  expect(Array.from(found, ({ word }) => word)).toEqual(["cat", "cats", "kitten"]);
});
