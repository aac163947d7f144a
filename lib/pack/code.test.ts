import fc from "fast-check";
import { packOf } from "@/test/packs";
import { makeLinkCode } from "../text/link-code";
import { hash } from "../puzzle/hash";
import { parseFragment } from "./address";
import { makePackCode, parsePackCode } from "./code";
import { idOf } from "./pack";

const pack = packOf(["cat", "February", "doesn't", "ice cream", "שלום"]);
const BAD = { problem: "bad-link" };

test("a code gives its pack back, and spells none of it", async () => {
  const text = fc.string({ unit: "grapheme", minLength: 6, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (words) => {
      const code = await makePackCode({ ...pack, words });
      expect(await parsePackCode(code)).toEqual({ pack: { ...pack, words }, code });
      for (const start of [0, 1, 2, 3])
        expect(Buffer.from(code.slice(start), "base64url").includes(words[0][0])).toBe(false);
    }),
  );
});

test("a link that has been sent keeps opening, with the same progress", async () => {
  const read = await parsePackCode(
    "1bFLW7zHu3WTn4ENNVMKs6R42vYAZAi8_MIrilgx6Bnl0T-Kerfb7psvfNPh-yri4OWETgsfJfEf3OKPHX-RUSTyEoRt-uRcO6MNkINe9KEjRVk999xMuJzoKXAlz9eMgKQ-HJ5R8jwLefdr2Ig6p30COP6Kp4NRHgVWl0swskG4hmPoP9Qz",
  );
  expect("pack" in read && [read.pack, idOf(read.pack)]).toEqual([pack, "07g6skh1xgpxt8"]);
});

test.each([".", ").", "%20Thanks", "_", "-", "\nSent from my phone"])("a chat may add %j", async (tail) => {
  const code = await makePackCode(pack);
  expect(await parsePackCode(code + tail)).toEqual({ pack, code });
});

test("a cut or changed code is refused, and never gives another pack", async () => {
  const code = await makePackCode(pack);
  for (let at = 0; at < code.length; at++) {
    expect(await parsePackCode(code.slice(0, at))).toEqual(BAD);
    const read = await parsePackCode(code.slice(0, at) + (code[at] === "A" ? "g" : "A") + code.slice(at + 1));
    if ("pack" in read) expect(read.pack).toEqual(pack);
  }
  expect(await parsePackCode(`2${code.slice(1)}`)).toEqual({ problem: "newer" });
});

test("a code that unpacks to too much, or to no pack, is refused", async () => {
  const codeOf = async (text: string) =>
    `1${await makeLinkCode(text, (index) => hash(`pack ${index}`) & 0xff)}`;
  expect(await parsePackCode(await codeOf(JSON.stringify(pack)))).toMatchObject({ pack });
  expect(await parsePackCode(await codeOf(JSON.stringify(pack) + " ".repeat(5_000_000)))).toEqual(BAD);
  for (const change of [
    { words: [] },
    { game: "herd" },
    { from: "2026-02-30" },
    packOf(Array(501).fill("cat")),
  ])
    expect(await parsePackCode(await codeOf(JSON.stringify({ ...pack, ...change })))).toEqual(BAD);
});

test("an address names what to open", () => {
  expect(["#p=1a", "#e%3D1a", "#p", "#top", ""].map(parseFragment)).toEqual([
    { kind: "play", rest: "1a" },
    { kind: "edit", rest: "1a" },
    { kind: "play", rest: "" },
    undefined,
    undefined,
  ]);
});
