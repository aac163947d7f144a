import { rmSync, writeFileSync } from "node:fs";
import { inScratchRoot } from "@/test/scratch-root";
import { listLocales, readGoals, readLanguage } from "../folder";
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

describe.each(listLocales().filter((code) => readLanguage(code).settings.definitions === "model"))(
  "the model-written definitions of %s",
  (code) => {
    const language = readLanguage(code);
    const definitions = readDefinitions(language);

    it("cover every goal", () => {
      const goals = readGoals(language).all.map((goal) => goal.spelling);
      expect(goals.filter((goal) => !definitions.has(goal))).toEqual([]);
    });

    it("do not explain a word by itself", () => {
      const wordsOf = (text: string): string[] => text.toLowerCase().split(/[^\p{L}\p{M}]+/u);
      expect(
        [...definitions].filter(([word, { text }]) => wordsOf(text).includes(word.toLowerCase())),
      ).toEqual([]);
    });
  },
);

describe("a folder's definitions", () => {
  const at = inScratchRoot("es", "en");
  const write = (text: string): void => writeFileSync(at("locales/es/definitions.tsv"), text);

  it("are optional", () => {
    rmSync(at("locales/es/definitions.tsv"));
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
