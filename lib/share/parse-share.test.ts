import fc from "fast-check";
import { shared } from "@/test/chats";
import { anyWord, english, gameWith } from "@/test/games";
import { DEFINITIONS } from "../games/definitions";
import { DIFFICULTIES } from "../games/game";
import { giveUp, outcome, play, triesAllowed, triesSpent } from "../games/play";
import { parseShareText } from "./parse-share";
import { makeShareText } from "./share-text";

const parse = (text: string) => [...parseShareText(text)];
const word = fc.string({ unit: fc.constantFrom(..."ab"), minLength: 4, maxLength: 4 });
const MARKS = { "🟢": "b", "🟩": "b", "🔵": "c", "🟦": "c", "⚪": "-", "⬜": "-" };

test.each(["mastermind", "colors", "wordguess"])(
  "every finished game of %s reads back as it was shared",
  (id) => {
    const setup = fc.record({
      answer: word,
      moves: fc.array(id === "wordguess" ? fc.constantFrom(..."abcdefg") : word, {
        maxLength: 20,
        size: "max",
      }),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      tries: fc.integer({ min: 1, max: 12 }),
      number: fc.option(fc.integer({ min: 1, max: 9999 }), { nil: undefined }),
      locale: fc.constantFrom("en", "he", "pt-BR", "sr-Latn"),
      direction: fc.constantFrom("ltr", "rtl"),
      highContrast: fc.boolean(),
      dated: fc.constantFrom("daily", "archive"),
      link: fc.constantFrom(undefined, "https://example.org/en"),
    });
    fc.assert(
      fc.property(setup, ({ answer, moves, difficulty, tries, number, locale, dated, ...options }) => {
        // Two letters at least, so that an easy game is not won before it begins.
        let game = gameWith(id === "wordguess" ? `${answer}c` : answer, "", { game: id, difficulty, tries });
        game.puzzle = { ...game.puzzle, locale, number, mode: number ? dated : "practice" };
        for (const move of moves) game = play(game, english.read(move), anyWord).game ?? game;
        game = giveUp(game);
        const rows = DEFINITIONS[id].share
          .write(game)
          .map((row) => [...row].map((cell) => MARKS[cell]).join(""));
        expect(parse(makeShareText(game, options))).toEqual([
          {
            header: expect.any(String),
            result: {
              game: id,
              locale,
              number,
              difficulty,
              tries: outcome(game) === "won" ? triesSpent(game) : undefined,
              allowed: triesAllowed(game),
              isArchive: game.puzzle.mode === "archive" || undefined,
              rows: rows.filter(Boolean),
            },
          },
        ]);
      }),
      { numRuns: 500 },
    );
  },
);

const text = shared(359, 2);

test.each([
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["joined lines", text.replaceAll("\n", " ")],
  ["doubled lines", text.replaceAll("\n", "\n\n")],
  ["variation selectors", text.replaceAll("⚪", "⚪\ufe0f")],
  [
    "named emoji",
    text
      .replaceAll("🟢", ":green_circle: ")
      .replaceAll("⚪", ":white_circle: ")
      .replace("🔵", ":blue_circle: "),
  ],
  ["words around it", `Look! ${text.replace("/10", "/10 phew").replace("\n\nhttps", " yes\nhttps")}`],
  ["a celebration", text.replace("https", "🟢🟢\nhttps")],
])("a result survives %s", (_, changed) => {
  expect(parse(changed)).toEqual(parse(text));
});

test.each([
  ["Colors EN 1 1/6\n🟩⬜\n🟩🟩", "contradicts"],
  ["Colors EN 1 2/6\n🟩🟩\n🟩🟩", "contradicts"],
  ["Colors EN 1 1/6\n🟩⬜", "contradicts"],
  ["Colors EN 1 0/6\n🟩⬜", "contradicts"],
  ["Colors EN 1 X/6\n🟩🟩", "contradicts"],
  ["Colors EN 1 2/1\n🟩⬜\n🟩🟩", "contradicts"],
  ["Colors EN 1 2/6\n🟩⬜⬜\n🟩🟩", "bad-rows"],
  ["Colors EN 1 2/6", "bad-rows"],
  ["Wordguess EN 1 0/8\n🟢⚪🟢", "contradicts"],
  ["Wordguess EN 1 1/8\n🟢⚪", "contradicts"],
  ["Wordguess EN 1 1/5*\n🟢⚪🟢", "contradicts"],
  ["Wordguess EN 1 X/2\n⚪⚪🟢", "contradicts"],
  ["Wordguess EN 1 1/8\n🔵🟢", "bad-rows"],
])("%j is %s", (rest, problem) => {
  expect(parse(`Wordherd ${rest}`)).toMatchObject([{ problem }]);
});

test.each([
  ["Colors EN 1 1/6 archive\n🟩🟩", true],
  ["Colors EN 1 1/6\\*\u00a0Archive, at last\n🟩🟩", true],
  ["Colors EN 1 1/6~\r\narchive\r\n🟩🟩", true],
  ["Colors EN 1 1/6 archived\n🟩🟩", undefined],
  ["Colors EN 1 1/6\n🟩🟩 archive", undefined],
  ["EN 1 · Colors 1/6\nArchive games are next", undefined],
])("%j is from the archive: %s", (rest, isArchive) => {
  expect(parse(`Wordherd ${rest}`).map(({ result, problem }) => [result.isArchive, problem])).toEqual([
    [isArchive, undefined],
  ]);
});
