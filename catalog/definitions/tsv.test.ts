import fc from "fast-check";
import { PARTS_OF_SPEECH } from "@/lib/language/definitions";
import { parseDefinitions } from "./tsv";

describe("parseDefinitions", () => {
  it("reads back what was written, with any line ending, a byte-order mark and blank lines", () => {
    const entry = fc.tuple(
      fc.stringMatching(/^[a-zñא-ת]{1,8}$/),
      fc.record(
        {
          text: fc.stringMatching(/^[A-Z][a-z ",;]{0,20}\.$/),
          partOfSpeech: fc.constantFrom(...PARTS_OF_SPEECH),
        },
        { requiredKeys: ["text"], noNullPrototype: true },
      ),
    );
    fc.assert(
      fc.property(
        fc.uniqueArray(entry, { selector: ([word]) => word }),
        fc.constantFrom("\n", "\r\n", "\r", "\n \t\n"),
        fc.constantFrom("", "\uFEFF"),
        (entries, ending, mark) => {
          const lines = entries.map(([word, { text, partOfSpeech }]) =>
            [word, text, partOfSpeech].join("\t"),
          );
          expect(parseDefinitions(mark + lines.join(ending))).toEqual({ definitions: new Map(entries) });
        },
      ),
    );
  });

  it("composes accents, as the goals are", () => {
    expect(parseDefinitions("a\u0301rbol\tPlanta.")).toEqual({
      definitions: new Map([["árbol", { text: "Planta." }]]),
    });
  });

  it.each([
    ["pear A fruit.", "write a word, a tab and its definition"],
    ["pear\t ", "write a word, a tab and its definition"],
    ["\tA fruit.", "write a word, a tab and its definition"],
    ["pear\tA fruit.\tnoun\tsweet", "write at most"],
    ["pear\tA fruit.\tthing", '"thing" is no part of speech'],
    ["apple\tAgain.", '"apple" is already defined'],
  ])("refuses %j with its line number", (line, problem) => {
    expect(parseDefinitions(`apple\tA fruit.\r\n\r\n${line}`)).toEqual({
      problem: expect.stringContaining(`line 3: ${problem}`),
    });
  });
});
