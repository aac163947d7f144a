import { readGuesses, readLanguage } from "@/catalog/folder";
import { readBlocked } from "@/catalog/word-files";
import { gameWith } from "@/test/games";
import { SHIPPED } from "@/test/languages";
import { play } from "../games/play";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { identity } from "./letters";

function lexicon(locale, spellings, blocked = []) {
  const { letters } = readLanguage(locale);
  return { letters, ...parseWordFile(makeWordFile(spellings.split(" "), [], letters, { blocked }), letters) };
}

test.each([
  ["es", "árbol", "arbol", "árbol"],
  ["fr", "élève", "éleve", "élève"],
  ["fr", "élève élevé", "eleve", "eleve"],
  ["es", "papás", "pápas", "pápas"],
  ["he", "שלום", "שלומ", "שלום"],
  ["el", "λόγος", "λογοσ", "λόγος"],
  ["hi", "किताब", "कतब", "किताब"],
  ["ta", "கிடைத்தன", "குடித்தேன்", "குடித்தேன்"],
  ["ta", "படத்தின்", "படித்தேன்", "படித்தேன்"],
  ["ta", "கூடல்", "கடல்", "கடல்"],
])("%s: with %s listed, %s is played as %s", (locale, listed, typed, played) => {
  const { find, letters } = lexicon(locale, listed);
  expect(find(letters.read(typed)).spelling).toBe(played);
});

test("a blocked word is played only by a player who spells it", () => {
  const { find, letters } = lexicon("vi", "buồi buổi bướm", ["buồi", "bướm"]);
  const played = ["buôi", "bươm", "buồi"].map((typed) => find(letters.read(typed)).spelling);
  expect(played).toEqual(["buổi", "bươm", "buồi"]);
});

test.each(
  SHIPPED.filter(
    (code) => readLanguage(code).settings.letters.fold || readLanguage(code).letters.hasClusters,
  ),
)("%s: no blocked word is filled in", (code) => {
  const language = readLanguage(code);
  const { letters } = language;
  const blockList = readBlocked(language);
  // No other word can be found in a blocked word's place, and a file of all of them is slow to make.
  const blockedKeys = new Set(blockList.map(letters.read).map(identity));
  const rivals = readGuesses(language).filter((word) => blockedKeys.has(identity(letters.read(word))));
  const { find, blocked } = parseWordFile(makeWordFile(rivals, [], letters, { blocked: blockList }), letters);
  const bare = [...blocked].map((word) => letters.read(letters.read(word).keys.join("")));
  const changed = bare.filter((typed) => {
    const played = find(typed);
    const tiles = played?.tiles.map((tile) => letters.shape(tile, false));
    return blocked.has(played?.spelling) && tiles.join() !== typed.tiles.join();
  });
  expect(changed).toEqual([]);
});

test("another word with the keys of an earlier guess is not called a repeat", () => {
  const words = lexicon("hi", "लड़कियाँ लड़कियों");
  const game = gameWith("वास्तविक", "लड़कियाँ", { locale: "hi" });
  expect(["लड़कियों", "लड़कियाँ"].map((typed) => play(game, words.letters.read(typed), words).refusal)).toEqual([
    { reason: "same-keys", row: 1 },
    { reason: "repeated" },
  ]);
});

test("a win keeps the marks that were typed", () => {
  const words = lexicon("ta", "படத்தின்");
  const { game } = play(gameWith("படத்தின்", "", { locale: "ta" }), words.letters.read("படித்தேன்"), words);
  expect(game.moves[0].spelling).toBe("படித்தேன்");
});
