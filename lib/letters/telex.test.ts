import { readGuesses, readLanguage } from "@/catalog/folder";
import { MEANING_OF, type Input } from "../games/input";
import { EMPTY_DRAFT, type Draft } from "./draft";

const language = readLanguage("vi");
const { letters } = language;
const words = readGuesses(language).map(letters.read);
const keys = (text: string): Input[] => [...text].map((key) => ({ text: key, via: "key" }));

function typed(inputs: Input[], length = 4): Draft {
  return inputs.reduce((draft: Draft, input) => {
    const meaning = MEANING_OF.word(input, draft, length, letters);
    return "draft" in meaning ? meaning.draft : draft;
  }, EMPTY_DRAFT);
}

function played(inputs: Input[]): string | undefined {
  const meaning = MEANING_OF.word("Enter", typed(inputs), 4, letters);
  return "move" in meaning ? meaning.move : undefined;
}

test.each(
  Object.entries({
    ddaats: "đất",
    DDAATS: "đất",
    datdas: "đất",
    tieesng: "tiếng",
    nguowif: "người",
    dduwowcj: "được",
    nuocws: "nước",
    thuowr: "thuở",
    hoawcj: "hoặc",
    hofan: "hoàn",
    muaw: "mưa",
    tw: "tư",
    quys: "quý",
    giaf: "già",
    ginf: "gìn",
    xoaif: "xoài",
    toansf: "toàn",
    toansz: "toan",
    ass: "as",
    aaa: "aa",
    ddd: "dd",
    mooocs: "moóc",
    trs: "trs",
    fjz: "",
  }),
)("%s types %s", (text, word) => {
  expect(typed(keys(text), 6).tiles.join("")).toBe(word);
});

test("every word can be typed in Telex, with its tone last", () => {
  const KEYS: Record<string, string> = { "\u0306": "w", "\u031b": "w", đ: "dd" };
  const tones = Object.entries(language.settings.letters.telex?.tones ?? {});
  const toneOf = (text: string): string =>
    tones.find(([, mark]) => mark && text.normalize("NFD").includes(mark))?.[0] ?? "";
  const missed = words.filter((word) => {
    const telex = word.keys
      .join("")
      .replace("oo", "ooo")
      .normalize("NFD")
      .replace(/(.)\u0302/gu, "$1$1")
      .replace(/[^a-z]/gu, (mark) => KEYS[mark] ?? mark);
    const move = played(keys(telex + toneOf(word.spelling))) ?? "";
    return letters.read(move).keys.join() !== word.keys.join() || toneOf(move) !== toneOf(word.spelling);
  });
  expect(missed.map(({ spelling }) => spelling)).toEqual([]);
});

test("a word's own letters, with or without tones, play that word by key or by tap", () => {
  const spellings = words.flatMap((word) => [word.keys.join(""), word.tiles.join("")]);
  const tapped = (text: string): Input[] => [...text].map((key) => ({ text: key }));
  expect(spellings.filter((text) => played(keys(text)) !== text || played(tapped(text)) !== text)).toEqual(
    [],
  );
});

test("a tap is never Telex", () => {
  expect(typed([{ text: "a" }, { text: "a" }, { text: "s" }]).tiles).toEqual(["a", "a", "s"]);
});
