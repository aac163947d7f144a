// A first visit's first score in each language of the build, against English's, on the slow phone.
import { chromium, type Page } from "@playwright/test";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { waysToType } from "@/e2e/support/words";
import { keysFor } from "@/lib/letters/keyboard";
import { identity } from "@/lib/letters/letters";
import { evenSample } from "@/lib/solver/even-sample";
import { interleaved, median, printTable } from "./figures";
import { firstVisit, timeOf } from "./probe";
import { BROWSER, builtLocales, startSite } from "./site";

const RUNS = Number(process.env.RUNS ?? 3);
const ONLY = process.env.ONLY?.split(",");
/** What follows the language in the address, such as `?practice` or `/herd`. */
const PAGE = process.env.PAGE ?? "";
const TARGET = 1.3;
/** English is timed again after so many others. */
const GROUP = 6;
const SAMPLE = 300;

/** A guess as key presses or, with `composed`, as the text that an IME hands over. */
type Guess = { name: string; locale: string; keys: string[]; composed?: string };

/** A listed word that is no goal, and so needs its part, with the language's median number of key presses. */
export function guessesIn(locale: string): Guess[] {
  const language = readLanguage(locale);
  const { letters, settings } = language;
  const goals = new Set(readGoals(language).daily.map(({ spelling }) => identity(letters.read(spelling))));
  const screenKeys = keysFor(settings.keyboards[0], letters);
  const typable = evenSample(readGuesses(language), SAMPLE)
    .map(letters.read)
    .filter((word) => word.keys.length === settings.length && !goals.has(identity(word)))
    .flatMap((word) => {
      const text = word.written
        ? waysToType(word.spelling).pinyin.replaceAll(" ", "")
        : screenKeys(word)?.join("");
      const isRead = text && identity(letters.read(text)) === identity(word);
      return isRead ? { keys: [...text], written: word.written } : [];
    })
    .sort((a, b) => a.keys.length - b.keys.length);
  const word = typable[typable.length >> 1];
  if (!word) throw new Error(`No guess was found to type in ${locale}.`);
  const byKeys = { name: locale, locale, keys: word.keys };
  return word.written
    ? [byKeys, { name: `${locale} by IME`, locale, keys: [], composed: word.written }]
    : [byKeys];
}

/** Types as soon as there is a board to see. Playwright's own keyboard has only a US one's keys. */
export async function timeToScore(page: Page, { keys, composed }: Guess): Promise<number> {
  const device = await page.context().newCDPSession(page);
  await timeOf(page, "painted");
  if (composed) await page.keyboard.insertText(composed);
  for (const key of [...keys, "Enter"])
    for (const type of ["keyDown", "keyUp"] as const)
      await device.send("Input.dispatchKeyEvent", { type, key });
  return timeOf(page, "scored");
}

export async function run(): Promise<void> {
  const [site, browser] = [await startSite(), await chromium.launch(BROWSER)];
  const english = guessesIn("en");
  const guesses = builtLocales()
    .filter((locale) => locale !== "en" && (!ONLY || ONLY.includes(locale)))
    .flatMap(guessesIn)
    .flatMap((guess, index) => (index % GROUP === 0 ? [...english, guess] : guess));
  const times = await interleaved(
    RUNS,
    guesses.map(
      (guess) => () =>
        firstVisit(browser, `${site.url}/${guess.locale}${PAGE}`, (page) => timeToScore(page, guess)),
    ),
  );
  await browser.close();
  site.stop();

  const timed = guesses.map((guess, index) => ({ ...guess, time: times[index] ?? NaN }));
  const floor = median(timed.filter(({ locale }) => locale === "en").map(({ time }) => time));
  const others = timed.filter(({ locale }) => locale !== "en").sort((a, b) => b.time - a.time);
  printTable([
    ["first score", "guess", "keys", "ms", "ratio"],
    ...[...english.map((guess) => ({ ...guess, time: floor })), ...others].map(
      ({ name, keys, composed, time }) => [
        name,
        composed ?? keys.join(""),
        keys.length,
        time.toFixed(0),
        (time / floor).toFixed(2),
      ],
    ),
  ]);
  const missed = others.filter(({ time }) => time / floor > TARGET);
  console.log(`Over the target of ${TARGET}: ${missed.map(({ name }) => name).join(", ") || "none"}.`);
}
