import fc from "fast-check";
import { bruteForce } from "@/test/best-play";
import { anyWord, english, gameWith } from "@/test/games";
import { outcome, play } from "../games/play";
import { coach } from "./coach";
import { TASKS } from "./tasks";
import { wordsLeft } from "./words-left";

const LETTERS = [..."abcdef"];

/** Words that differ in a letter or two, as those do on which a game is lost. The first ones are the answers. */
function lists(mostAnswers, boards) {
  const letter = fc.constantFrom(...LETTERS);
  const few = fc.constantFrom(..."ab");
  const alike = fc.tuple(letter, few, few).map((keys) => keys.join(""));
  const any = fc.string({ unit: letter, minLength: 3, maxLength: 3 });
  return fc
    .tuple(
      fc.uniqueArray(fc.oneof(alike, alike, any), {
        minLength: boards + 1,
        maxLength: mostAnswers,
        size: "max",
      }),
      fc.array(any, { maxLength: 4 }),
    )
    .map(([answers, others]) => ({ answers, words: [...new Set([...answers, ...others])] }));
}

describe.each([
  ["mastermind", "normal", {}, 9, 1],
  ["mastermind", "hard", {}, 9, 1],
  ["colors", "normal", {}, 9, 1],
  ["colors", "hard", {}, 9, 1],
  ["wordguess", "easy", {}, 9, 1],
  ["wordguess", "normal", {}, 9, 1],
  ["wordguess", "hard", {}, 9, 1],
  ["herd", "normal", {}, 5, 2],
  ["herd", "hard", {}, 5, 2],
  ["herd", "normal", { counts: true }, 5, 2],
  ["herd", "hard", { counts: true }, 5, 2],
  ["herd", "normal", {}, 4, 3],
])("%s, %s %j, against brute force", (id, difficulty, variant, mostAnswers, boards) => {
  test("the hint and the review's pick win most often, then soonest, and a lower chance costs skill", () => {
    const setups = fc.tuple(lists(mostAnswers, boards), fc.nat(boards > 1 ? 2 : 3), fc.nat(), fc.nat());
    fc.assert(
      fc.property(setups, ([{ answers, words }, spare, first, second]) => {
        const moves = (id === "wordguess" ? LETTERS : words).map(english.read);
        const options = { game: id, difficulty, tries: boards + spare, ...variant };
        const start = gameWith(answers.slice(0, boards).join(" "), "", options);
        const game =
          (first % 2 === 0 && play(start, moves[(first / 2) % moves.length], anyWord).game) || start;
        const played = moves[second % moves.length];
        fc.pre(outcome(game) === "playing" && "game" in play(game, played, anyWord));
        const possible = answers.filter((word) => difficulty !== "easy" || isShownAlike(word, answers[0]));
        const knowledge = {
          answers: possible.map(english.read),
          vocabulary: words.map(english.read),
          blocked: new Set(),
          letters: english,
        };
        const { best, after, count } = bruteForce(game, knowledge.answers, moves);
        fc.pre(best.wins > 0);

        expect(after(english.read(TASKS.hint(game, knowledge)))).toEqual(best);
        const { pick, skill, chances } = coach(game, wordsLeft(game, knowledge.answers), knowledge, played);
        const own = after(played);
        expect(after(pick)).toEqual(best);
        if (own.wins === best.wins) expect(chances).toBeUndefined();
        else {
          expect(chances).toEqual({ played: own.wins / count, best: best.wins / count });
          expect(skill).toBeLessThanOrEqual(own.wins === 0 ? 0 : 99);
        }
        if (own.wins === best.wins && own.tries === best.tries) expect(skill).toBe(100);
      }),
      { numRuns: 40 },
    );
  });
});

function isShownAlike(word, answer) {
  return [...word].every((letter, place) => (letter === answer[0]) === (answer[place] === answer[0]));
}
