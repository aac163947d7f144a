import { writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "@/test/scratch-folder";
import { readCedict, withToneMark } from "./cedict";

test("a tone's mark goes on the right vowel", () => {
  const syllables = ["hao3", "gou3", "gui4", "liu2", "lu:e4", "nu:3", "de5"];
  expect(syllables.map(withToneMark).join(" ")).toBe("hǎo gǒu guì liú lüè nǚ de");
});

test("names are left out, and only idioms are candidates", () => {
  const folder = scratchFolder();
  const all = [
    ["北京", "北京", "Bei3 jing1", "a city"],
    ["銀行", "银行", "yin2 hang2", ["bank"]],
    ["東施效顰", "东施效颦", "Dong1 shi1 xiao4 pin2", "to copy badly (idiom)"],
    ["T恤", "T恤", "t xu4", "a shirt"],
  ];
  writeFileSync(path.join(folder, "all.js"), `export default ${JSON.stringify({ all })}`);
  const entries = readCedict({ format: "cedict", path: path.join(folder, "all.js") });
  expect(entries.map(({ word, guessOnly }) => [word, guessOnly])).toEqual([
    ["银行(yín-háng)", true],
    ["东施效颦(dōng-shī-xiào-pín)", false],
  ]);
});

test("further words that are frequent enough are guesses, read as their characters are elsewhere", () => {
  const folder = scratchFolder();
  const all = [
    ["銀行", "银行", "yin2 hang2", "bank"],
    ["行人", "行人", "xing2 ren2", "walker"],
    ["步行", "步行", "bu4 xing2", "to walk"],
  ];
  const [dictionary, list] = [path.join(folder, "all.js"), path.join(folder, "list.txt")];
  writeFileSync(dictionary, `export default ${JSON.stringify({ all })}`);
  writeFileSync(list, ["人人银行", "人行", "步行", "步步", "行星"].join("\n"));
  const entries = readCedict(
    { format: "cedict", path: dictionary, further: [{ format: "list", path: list, leastZipf: 2 }] },
    (words) => new Map(words.map((word) => [word, word === "步步" ? 1 : 2])),
  );
  expect(entries.slice(all.length).map(({ word, guessOnly }) => [word, guessOnly])).toEqual([
    ["人人银行(ren-ren-yin-hang)", true],
    ["人行(ren-xing)", true],
  ]);
});
