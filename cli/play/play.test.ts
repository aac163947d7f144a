import { wordherd } from "@/test/command";
import { wantsColor } from "./screen";

function played(args, typed, env = { NO_COLOR: "1" }) {
  const { status, out, error } = wordherd(`play ${args}`, typed.map((line) => `${line}\n`).join(""), env);
  expect([status, error]).toEqual([0, ""]);
  const all = (pattern) => [...out.matchAll(pattern)].map((match) => match[1]);
  return {
    out,
    tiles: all(/^Current Guesses:\n(.*)$/gm),
    tries: all(/^(\d+) tr(?:y|ies) left$/gm).map(Number),
  };
}

test.each([
  [
    "dog",
    "d g o no",
    ["_ _ _", "d _ _", "d _ g", "d o g"],
    [3, 2, 1],
    /1 try left[^]*Solved!\nYou won![^]*Play again.*\nGame Over.\n$/,
  ],
  [
    "wine",
    "f c e f no",
    ["_ _ _ _", "_ _ _ _", "_ _ _ _", "_ _ _ e", "_ _ _ e"],
    [4, 3, 2, 1],
    /You lost by running out of guesses.\nThe word was: wine[^]*Play again.*\nGame Over.\n$/,
  ],
  ["tree", "E -", ["_ _ _ _", "_ _ e e"], [4, 3], /Enter a single character: \nGame Over.\n$/],
])("classic Wordguess: %s", (word, typed, tiles, tries, end) => {
  expect(played(`wordguess --word ${word}`, typed.split(" "))).toEqual({
    tiles,
    tries,
    out: expect.stringMatching(end),
  });
});

test("an empty line, two letters or a foreign character is explained and costs no try", () => {
  const { out, tries } = played("wordguess --word dog", ["", "do", "7"]);
  expect([tries, out.match(/Play one letter/g).length]).toEqual([[3, 3, 3, 3], 3]);
});

test("at normal difficulty only misses cost", () => {
  expect(played("wordguess --word dog --difficulty normal", ["d", "x"]).tries).toEqual([8, 8, 7]);
});

test.each(["y", "YES"])("%s starts a round with a random word", (yes) => {
  expect(played("wordguess --word a", ["a", yes]).out).toContain("Wordguess · Practice");
});

test("the daily word is the schedule's, in any language", () => {
  const word = wordherd("schedule --locale he --game colors --days 1").out.trim().split("\t")[2];
  expect(played("colors --locale he --daily", [word]).out).toMatch(/Wordherd Colors HE \d+ 1\/6/);
});

test("the word games read without color", () => {
  expect(played("--word beget", ["zzzzz", "geese"]).out).toMatch(
    /Not in the word list[^]*G E E S E {3}1 bull, 2 cows/,
  );
  expect(played("colors --word beget", ["geese"]).out).toContain("(G)[E](E) S  E");
  expect(played("colors --word beget", ["geese"], { FORCE_COLOR: "1", NO_COLOR: "" }).out).toContain(
    "\x1b[1;32m[E]",
  );
  expect([wantsColor({}, true), wantsColor({ NO_COLOR: "1" }, true), wantsColor({}, false)]).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["colors --word dog", /English has words of 4, 5, 6, 7, 8 tiles/],
  ["wordguess --word r2d2", /not written in the letters of English/],
])("%s is refused", (args, message) => {
  expect(wordherd(`play ${args}`)).toEqual({ status: 1, out: "", error: expect.stringMatching(message) });
});

test("Herd is played on a board for each word", () => {
  const { out } = played("herd --word beget,mound", ["geese", "mound", "beget"]);
  expect(out).toMatch(
    /Find 2 words of 5 letters[^]*Board 1\n 1 {2}\(G\)\[E\][^]*Board 2\n[^]*Wordherd Herd EN challenge 3\/7/,
  );
  expect(wordherd("schedule --game herd --days 1").out).toMatch(/^\S+\t\d+\t\w{5}( \w{5}){3}\n$/);
});
