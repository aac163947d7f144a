import { parseHunspell, type Hunspell } from "./affixes";

/** Each character of the two texts is one byte. */
function parse(aff: string, dic: string): Hunspell {
  const parsed = parseHunspell(Buffer.from(aff, "latin1"), Buffer.from(dic, "latin1"));
  if ("problem" in parsed) throw new Error(parsed.problem);
  return parsed.hunspell;
}

test.each([
  ["", "caf\xe9", "café"],
  ["SET ISO8859-2", "\xbf\xf3\xb3w", "żółw"],
  ["SET microsoft-cp1251", "\xe4\xe0", "да"],
  ["SET KOI8-R", "\xc4\xc1", "да"],
  ["\xef\xbb\xbfSET UTF-8", "voil\xc3\xa0", "voilà"],
])("decodes by %j", (aff, bytes, word) => {
  expect(parse(aff, `1\r\n${bytes}\r\n`).stems).toEqual([{ word, flags: [] }]);
});

test("names an encoding that it cannot read", () => {
  expect(parseHunspell(Buffer.from("SET ISCII-DEVANAGARI"), Buffer.from("0"))).toEqual({
    problem: expect.stringContaining("ISCII-DEVANAGARI"),
  });
});

test.each([
  ["FLAG long", "AaBb", ["Aa", "Bb"]],
  ["FLAG num", "12,7", ["12", "7"]],
  ["FLAG UTF-8", "\xc3\xa9S", ["é", "S"]],
  ["SET UTF-8", "\xe9\xf5", ["\xe9", "\xf5"]],
  ["AF 2\nAF A\nAF BC # 2", "2", ["B", "C"]],
])("reads flags under %j", (aff, written, flags) => {
  expect(parse(aff, `1\ncat/${written}`).stems).toEqual([{ word: "cat", flags }]);
});

test("leaves out comments, grammar notes and ignored characters", () => {
  expect(parse("IGNORE _", "3\n\tA comment\ncat/S po:noun\nd_og\t4\nice cream").stems).toEqual([
    { word: "cat", flags: ["S"] },
    { word: "dog", flags: [] },
    { word: "ice cream", flags: [] },
  ]);
});

test("respells by the output conversions", () => {
  expect(parse("SET UTF-8\nOCONV 1\nOCONV \xc4\xb3 ij", "0").respell("ĳs")).toBe("ijs");
});
