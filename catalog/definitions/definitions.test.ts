import { writeFileSync } from "node:fs";
import { inScratchRoot } from "@/test/scratch-root";
import { readGoals, readLanguage } from "../folder";
import { readDefinitions } from "./definitions";

describe("the English definitions", () => {
  const english = readLanguage("en");
  const goals = readGoals(english).all.map((goal) => goal.spelling);
  const definitions = readDefinitions(english);

  it.each([...new Set(goals.map((goal) => goal.length))])(
    "cover 95%% of the goals of %i letters",
    (length) => {
      const words = goals.filter((goal) => goal.length === length);
      expect(words.filter((word) => definitions.has(word)).length / words.length).toBeGreaterThanOrEqual(
        0.95,
      );
    },
  );

  it("are short sentences without examples", () => {
    expect([...definitions].filter(([, { text }]) => !/^[A-Z\d‘][^"`]{1,240}\.$/.test(text))).toEqual([]);
  });

  it("say nothing sexual or insulting", () => {
    const wording = /sexual|slur\b|(offensive|derogatory|obscene) (term|name|word)|worthless people/i;
    expect([...definitions].filter(([, { text }]) => wording.test(text))).toEqual([]);
  });

  it("come from WordNet, unless the folder has its own", () => {
    expect(definitions.get("house")).toEqual({
      text: expect.stringMatching(/dwelling/),
      partOfSpeech: "noun",
    });
    expect(definitions.get("tiger")?.text).toMatch(/wild cat/);
    expect(definitions.get("which")).toEqual({ text: "What one or ones of a group." });
  });
});

describe("a folder's definitions", () => {
  const at = inScratchRoot("es", "en");
  const write = (text: string): void => writeFileSync(at("locales/es/definitions.tsv"), text);

  it("are optional", () => {
    expect(readDefinitions(readLanguage("es")).size).toBe(0);
  });

  it("are kept for goals only", () => {
    const spanish = readLanguage("es");
    const goal = readGoals(spanish).all[0]?.spelling;
    write(`\uFEFF${goal}\tUna palabra.\tnoun\r\nzzzzz\tNada.\r\n`);
    expect([...readDefinitions(spanish)]).toEqual([[goal, { text: "Una palabra.", partOfSpeech: "noun" }]]);
  });

  it("name the file and line of a mistake", () => {
    write("\nárbol Una planta.\n");
    expect(() => readDefinitions(readLanguage("es"))).toThrow("locales/es/definitions.tsv: line 2:");
  });

  it("say what to do when WordNet is not installed", () => {
    expect(() => readDefinitions(readLanguage("en"))).toThrow('Run "npm install"');
  });
});
