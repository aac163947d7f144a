import { readLanguage } from "@/catalog/folder";
import { anyWord, english, gameWith } from "@/test/games";
import { outcome, play } from "./play";

const noWord = { find: () => undefined };

test.each([
  ["", anyWord, "too-short"],
  ["star", anyWord, "too-short"],
  ["stares", anyWord, "too-long"],
  ["zzzzz", noWord, "not-a-word"],
  ["STARE", anyWord, "repeated"],
])("%j is refused", (move, words, reason) => {
  expect(play(gameWith("beget", "stare"), english.read(move), words)).toEqual({ refusal: { reason } });
});

test("the last try can still win, and nothing follows the end", () => {
  const game = gameWith("beget", "stare", { tries: 2 });
  const won = play(game, english.read("beget"), anyWord).game;
  const lost = play(game, english.read("mound"), anyWord).game;
  expect([game, won, lost].map(outcome)).toEqual(["playing", "won", "lost"]);
  expect(play(lost, english.read("beget"), anyWord)).toEqual({ refusal: { reason: "finished" } });
});

test("the answer wins in its own spelling, even if the list has lost it", () => {
  const { game } = play(gameWith("árbol", "", { locale: "es" }), readLanguage("es").letters.read("arbol"), {
    ...noWord,
    letters: readLanguage("es").letters,
  });
  expect([outcome(game), game.moves[0].spelling]).toEqual(["won", "árbol"]);
});
