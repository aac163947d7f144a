import fc from "fast-check";
import { CODE_ALPHABET, CODE_LENGTH, joinFragment, readKey, writeCode } from "./device-code";

test("every code is read back, in either case", () => {
  const unit = fc.constantFrom(...CODE_ALPHABET);
  fc.assert(
    fc.property(fc.string({ unit, minLength: CODE_LENGTH, maxLength: CODE_LENGTH }), (code) => {
      for (const typed of [writeCode(code), writeCode(code).toLowerCase()]) expect(readKey(typed)).toBe(code);
    }),
  );
});

test.each([
  " ab01c 1defg\n",
  "ABO1C–lDEFG.",
  "“aboic—İdefg”",
  "ＡＢ０１Ｃー１ＤＥＦＧ",
  "\u200fAB01C\u00a0-\u20111DEFG",
])("%j is a code", (typed) => expect(readKey(typed)).toBe("AB01C1DEFG"));

test.each([
  "",
  "AB01C-1DEF",
  "AB01C-1DEFGH",
  "AB01C-1DEFU",
  "AB01C-1DEFGש",
  "https://example.org/en/sync#join=short",
])("%j is none", (typed) => expect(readKey(typed)).toBeUndefined());

test("a link is found among other text, wrapped or percent-encoded", () => {
  const secret = "aB_-".repeat(8);
  const link = `https://example.org/he/sync${joinFragment(secret)}`;
  for (const text of [link, `See <${link}>.`, link.replace("aB_", "aB\r\n_"), encodeURIComponent(link)])
    expect(readKey(text)).toBe(secret);
});
