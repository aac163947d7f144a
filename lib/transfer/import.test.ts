import { readFileSync } from "node:fs";
import { jest } from "@jest/globals";
import fc from "fast-check";
import { makeChallengeCode } from "../puzzle/challenge";
import { additionsOf } from "./additions";
import { historyOf, makeBackup } from "./backup";
import { IMPORT_LIMIT, readImportFile, readImportText } from "./import";
import { DEFAULT_PREFERENCES } from "../history/preferences";
import { makeLinkCode, parseLinkCode } from "../text/link-code";

// The fixtures are released formats. Never edit one: add another.
const text = readFileSync("test/fixtures/export-1.json", "utf8");
const { format, version, preferences, ...lists } = JSON.parse(text);
const empty = historyOf([]);
const history = { ...empty, ...lists, preferences: { ...DEFAULT_PREFERENCES, ...preferences } };

test.each([
  ["as it is", Buffer.from(text)],
  ["with a byte-order mark and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["inside a string", Buffer.from(JSON.stringify(text))],
  ["in a code fence after a remark", Buffer.from(`Here it is:\n\`\`\`json\n${text}\`\`\``)],
])("an export of format 1 opens whole, %s", async (_, bytes) => {
  expect(await readImportFile(new Blob([bytes]))).toEqual({ history });
});

test.each([
  [" \n", { problem: "empty" }],
  ["name,score\nAda,3", { problem: "unknown" }],
  ['{"hello":[1]}', { problem: "unknown" }],
  ['{"format":"wordherd",}', { problem: "damaged", fields: "JSON" }],
  ['{"format":"wordherd","version":2}', { problem: "newer" }],
  ['{"format":"wordherd","version":1,"games":7}', { problem: "damaged", fields: "games" }],
  ['{"format":"wordherd","version":1,"games":[{}]}', { problem: "damaged", fields: "games.0.version" }],
])("refusal %#", async (input, problem) => {
  expect(await readImportText(input)).toEqual(problem);
});

test("a file over 20 MB is refused without being read", async () => {
  expect(await readImportFile({ size: IMPORT_LIMIT + 1 })).toEqual({ problem: "too-big" });
});

test("wherever a file is cut off, the message says so", async () => {
  for (const whole of [makeBackup(history), JSON.stringify(makeBackup(history))]) {
    for (let end = 2; end < whole.length - 1; end++)
      expect([end, await readImportText(whole.slice(0, end))]).toEqual([end, { problem: "cut-off" }]);
  }
});

test("a transfer link carries everything, and a damaged one nothing", async () => {
  const link = `https://example.org/en/stats#t=${await makeLinkCode(makeBackup(history))}`;
  expect(await readImportText(link)).toEqual({ history });
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 31, max: link.length - 1 }),
      fc.constantFrom("", "A", "z", "%"),
      async (at, junk) => {
        expect(await readImportText(link.slice(0, at))).toEqual({ problem: "bad-link" });
        expect([{ problem: "bad-link" }, { history }]).toContainEqual(
          await readImportText(link.slice(0, at) + junk + link.slice(at + 1)),
        );
      },
    ),
  );
});

test("a link that unpacks past the limit is refused", async () => {
  expect(await parseLinkCode(await makeLinkCode(" ".repeat(100_000)), 50_000)).toEqual({
    problem: "too-big",
  });
});

test("any input gets a result or a named refusal", async () => {
  const mutated = fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.json())
    .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.json(), fc.string({ unit: "binary" }), mutated), async (input) => {
      expect(Object.keys(await readImportText(input))[0]).toMatch(/^(history|problem)$/);
    }),
    { numRuns: 500 },
  );
});

describe("merging", () => {
  test("adds everything once, and nothing the second time", () => {
    expect(additionsOf(empty, history).games).toEqual(history.games);
    expect(additionsOf(empty, history).league).toEqual(history.league);
    const again = additionsOf(history, JSON.parse(JSON.stringify(history)));
    expect([again.games, again.balances, again.league, again.preferences]).toEqual([[], [], [], {}]);
  });

  const [finished] = history.games;
  const unfinished = { ...finished, moves: ["stare"], finishedAt: undefined };
  const later = { ...finished, finishedAt: finished.finishedAt + 1 };

  test.each([
    ["a finished game beats an unfinished one", later, unfinished],
    ["the earlier finish stays", finished, later],
    ["the longer of two unfinished games stays", { ...unfinished, moves: ["stare", "mound"] }, unfinished],
  ])("%s", (_, kept, other) => {
    const added = (mine, theirs) =>
      additionsOf({ ...empty, games: [mine] }, { ...empty, games: [theirs] }).games;
    expect([added(other, kept), added(kept, other)]).toEqual([[kept], []]);
  });
});

test.each([
  ["Windows-1252", Buffer.from('{"name":"Zoë"}', "latin1")],
  ["UTF-16 without its mark", Buffer.from(text, "utf16le")],
])("a file in %s is refused for its encoding", async (_, bytes) => {
  expect(await readImportFile(new Blob([bytes]))).toEqual({ problem: "undecodable", encoding: "UTF-8" });
});

describe.each([
  ["a full stop", (link) => `${link}.`],
  ["a signature", (link) => `Look: ${link}\n\nSent from my phone {Liz}`],
  ["a signature in the address bar", (link) => `${link}%20Sent%20from%20Liz`],
  ["a signature without a space", (link) => `${link}Sent by Liz`],
  ["brackets", (link) => `(<${link}>)`],
  ["wrapped lines", (link) => `${link.replace(/.{48}/g, "$&\r\n")}\r\nLiz`],
  ["escapes", (link) => `https://example.com/?url=${encodeURIComponent(link)}&a=1`],
])("a link with %s", (_, dress) => {
  test("transfers", async () => {
    const link = `https://example.org/en/stats#t=${await makeLinkCode(text)}`;
    expect(await readImportText(dress(link))).toEqual({ history });
  });

  test.each(["", "colors"])("challenges on the page %j", async (page) => {
    const code = makeChallengeCode("en", "beget");
    expect(await readImportText(dress(`https://example.org/en/${page}#c=${code}`))).toEqual({
      challenge: { locale: "en", page, code },
    });
  });
});

test.each([
  ["a transfer link", `#t=${"A".repeat(12e6)}z`, "long-link"],
  ["a challenge link", `/en#c=${"a".repeat(12e6)}`, "bad-link"],
  ["a list of nothing", `[${"{},".repeat(5.7e6)}{}]`, "unknown"],
])("megabytes of %s are refused unparsed", async (_, input, problem) => {
  const parse = jest.spyOn(JSON, "parse");
  const imported = await readImportText(input);
  const longest = Math.max(0, ...parse.mock.calls.map(([json]) => json.length));
  parse.mockRestore();
  expect([imported, longest]).toEqual([{ problem }, 0]);
});
