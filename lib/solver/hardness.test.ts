import { readGoals, readLanguage } from "@/catalog/folder";
import { gameWith } from "@/test/games";
import { feedbackOf } from "../games/play";
import { identity } from "../letters/letters";
import { evenSample } from "./even-sample";
import { hardnessOf } from "./hardness";

/** The exact mean number of guesses of a player who guesses any word that still fits. */
function exactGuesses(feedback, answer, words, known = new Map()) {
  const key = words.map(identity).join();
  if (!known.has(key)) {
    const after = (guess) => words.filter((word) => feedback.of(word, guess) === feedback.of(answer, guess));
    const further = words.map((guess) =>
      guess === answer ? 0 : exactGuesses(feedback, answer, after(guess), known),
    );
    known.set(key, 1 + further.reduce((a, b) => a + b) / words.length);
  }
  return known.get(key);
}

test.each([
  ["en", "mastermind"],
  ["en", "colors"],
  ["hu", "mastermind"],
  ["hi", "colors"],
])("in %s %s the figure is near the true mean, and “than most” is true", (locale, id) => {
  const language = readLanguage(locale);
  const all = readGoals(language).daily.map(({ spelling }) => language.letters.read(spelling));
  const goals = [...new Map(all.slice(0, 30).map((word) => [identity(word), word])).values()];
  const games = goals.map(({ spelling }) => gameWith(spelling, "", { locale, game: id }));
  const exact = goals.map((goal, at) => exactGuesses(feedbackOf(games[at].puzzle), goal, goals));
  const found = games.map((game) => hardnessOf(game, goals));
  found.forEach(({ level, score }, at) => {
    expect(Math.abs(score - exact[at])).toBeLessThan(0.25);
    const beaten = exact.filter((other) => (level === "hard" ? other < exact[at] : other > exact[at]));
    if (level !== "usual") expect(beaten.length).toBeGreaterThan(goals.length / 2);
  });
  expect(found.some(({ level }) => level !== "usual")).toBe(true);
});

const wordsOf = (spellings) => gameWith(spellings).puzzle.answers;

test("in Wordguess the figure is the misses of a player who takes the commonest letter", () => {
  const goals = wordsOf("batch hatch latch match patch watch mound stare fuzzy begin climb grove");
  const of = (word) => hardnessOf(gameWith(word, "", { game: "wordguess" }), goals);
  expect([of("watch"), of("stare").score]).toEqual([{ level: "hard", score: 4 }, 0]);
});

test("several boards take a guess each, and more if they must be solved in order", () => {
  const language = readLanguage("en");
  const goals = evenSample(readGoals(language).daily, 200).map(({ spelling }) =>
    language.letters.read(spelling),
  );
  const [free, inOrder] = ["normal", "hard"].map(
    (difficulty) =>
      hardnessOf(gameWith("mound stare begin climb", "", { game: "herd", difficulty }), goals).score,
  );
  expect(free).toBeGreaterThan(4);
  expect(inOrder).toBeGreaterThan(free);
});
