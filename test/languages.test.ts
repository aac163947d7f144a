import { listLocales, readLanguage } from "@/catalog/folder";
import { ALWAYS_PLAYED, SHIPPED } from "./languages";

/** What can make a language's board look or type unlike another's. */
function traitsOf(code: string): string[] {
  const { letters, settings } = readLanguage(code);
  return [
    `script: ${new Intl.Locale(code).maximize().script}`,
    `direction: ${settings.direction}`,
    `digraphs: ${letters.alphabet.some((key) => [...key].length > 1)}`,
    `conversion: ${settings.letters.script}`,
    ...Object.keys(settings.letters).map((rule) => `letters.${rule}`),
    ...Object.keys(settings.keyboards[0]).map((option) => `keyboard.${option}`),
  ];
}

test("every shipped language has its folder", () => {
  expect(listLocales()).toEqual(expect.arrayContaining(SHIPPED));
});

test("the languages that the browser always plays have every script, input method and kind of keyboard", () => {
  expect(new Set(ALWAYS_PLAYED.flatMap(traitsOf))).toEqual(new Set(SHIPPED.flatMap(traitsOf)));
});
