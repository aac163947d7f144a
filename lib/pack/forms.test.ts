import { readLanguage } from "@/catalog/folder";
import { blanked, formsOf } from "./forms";
import { wordsOf } from "./puzzles";
import { replay } from "./replay";

test.each([
  ["el/la estudiante", "el estudiante|la estudiante"],
  ["alto/a", "alto|alta"],
  ["bajo, -a", "bajo|baja"],
  ["profesor/a", "profesor|profesora"],
  ["el/la niño/a", "el niño|la niña"],
  ["el niño/la niña", "el niño|la niña"],
  ["sofa / couch", "sofa|couch"],
  ["he/she", "he|she"],
  ["el profesor, la profesora", "el profesor|la profesora"],
  ["Sí, por favor", "Sí, por favor"],
  ["ice cream", "ice cream"],
])("%s has the forms %s", (text, forms) => expect(formsOf(text).join("|")).toBe(forms));

test.each([
  ["because", "Because I was late, because of the bus.", "___ I was late, ___ of the bus."],
  ["friend", "My friends", "My ___s"],
  ["cat", "a category of cats, not a bobcat", "a category of ___s, not a bobcat"],
  ["la mesa", "Una mesa grande", "Una ___ grande"],
  ["¡Hola!", "Hola, amigo", "___, amigo"],
  ["doesn't", "He doesn’t.", "He ___."],
  ["学校", "学校へ行く", "___へ行く"],
  ["חתול", "החתול ישן", "ה___ ישן"],
])("%s is blanked in %j", (text, clue, shown) => expect(blanked(clue, formsOf(text))).toBe(shown));

test("the first form is on the board, and any form wins", () => {
  const language = { locale: "es", settings: readLanguage("es").settings };
  const [word] = wordsOf({ game: "colors", words: [["el/la estudiante", "Soy estudiante."]] }, language);
  expect([word.word.tiles.join(""), word.signs.join(""), word.clue]).toEqual([
    "elestudiante",
    " ",
    "Soy ___.",
  ]);
  const endings = ["elestudiante", "laestudiante", "loestudiante"].map((move) => replay(word, [move]));
  expect(endings).toEqual(["won", "won", "lost"]);
});
