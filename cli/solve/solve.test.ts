import { writeFileSync } from "node:fs";
import path from "node:path";
import { wordherd } from "@/test/command";
import { scratchFolder } from "@/test/scratch-folder";

const folder = scratchFolder();

function solve(goals: string | Buffer, guesses: string, more = ""): ReturnType<typeof wordherd> {
  const [goalFile, guessFile] = [path.join(folder, "goals.txt"), path.join(folder, "guesses.txt")];
  writeFileSync(goalFile, goals);
  writeFileSync(guessFile, guesses);
  return wordherd(`solve --game colors --goals ${goalFile} --guesses ${guessFile}${more}`);
}

const untidy = '\ufeffbat\tadded 2027-01-31\r\n\r\n cat \r\n"hat"\r\nBAT\r\nmat';

test.each([
  ["UTF-8", Buffer.from(untidy)],
  ["UTF-16", Buffer.from(`\ufeff${untidy}`, "utf16le")],
])("solves an untidy %s list whose goals are not among the guesses", (_, goals) => {
  expect(solve(goals, "bch\n")).toEqual({
    status: 0,
    out: "bch bat\nbch cat\nbch hat\nbch mat\n",
    error: expect.stringMatching(/^goals 4, total 8, mean 2.0000, worst 2, time /),
  });
});

test("tiles are clusters in any case, or the language's", () => {
  expect(solve("ΦΩΣ\nφως\nकिताब\n", "e\u0301te\u0301\n").out).toBe("ΦΩΣ\nΦΩΣ किताब\n");
  expect(solve("árbol\n", "arbol\n", " --locale es").out).toBe("árbol\n");
});

test("solves a language's own lists", () => {
  const lines = wordherd("solve --game mastermind --locale es").out.trim().split("\n");
  expect(lines.length).toBeGreaterThan(100);
  expect(new Set(lines.map((line) => line.split(" ")[0])).size).toBe(1);
});

test.each([
  [() => solve("bat\n", "cat\n\ngoat\n"), /guesses.txt, line 3: "goat" has 4 tiles, but "bat" has 3/],
  [() => solve("\n", "cat\n"), /goals.txt has no words/],
  [() => solve("bat,cat\n", "cat\n"), /line 1: write one word a line/],
  [() => solve(Buffer.from("año\n", "latin1"), "cat\n"), /save the file as UTF-8/],
  [() => solve("abcdefghijklm", "abcdefghijklm"), /up to 12 tiles/],
  [() => wordherd("solve --game colors --goals absent.txt --guesses absent.txt"), /no file "absent.txt"/],
  [() => wordherd("solve --game colors --locale en --goals absent.txt"), /both --goals and --guesses/],
])("bad input %# fails with one clear line", (run, message) => {
  const { status, error } = run();
  expect([status, error.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});
