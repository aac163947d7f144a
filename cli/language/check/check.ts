import { listLocales, readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { coverageOf } from "@/catalog/sample";
import { checkBookings } from "./bookings";
import { checkFairness } from "./fairness";
import type { Finding } from "./finding";
import { checkSchedule, pinSchedule } from "./fingerprint";
import { checkLicenses } from "./licenses";
import { checkMeanings } from "./meanings";
import { checkStrings } from "./strings";
import { checkWords } from "./words";

type Options = { pin?: boolean };

export function checkLanguage(code: string, { pin }: Options = {}): { summary: string; findings: Finding[] } {
  const language = readLanguage(code);
  const goals = readGoals(language);
  const guesses = readGuesses(language).map(language.letters.read);
  const findings = [...checkWords(language, goals.all, guesses), ...checkBookings(language, goals)];
  // A schedule means nothing until the lists are sound.
  if (findings.every((finding) => finding.warning)) {
    if (pin) pinSchedule(language, goals);
    findings.push(...checkSchedule(language, goals), ...checkFairness(language, goals.daily));
  }
  findings.push(...checkStrings(language, guesses, goals.daily.length));
  findings.push(...checkMeanings(language, goals.all), ...checkLicenses(language));
  const coverage = coverageOf(language, guesses);
  const sizes = `${goals.all.length} goals, ${guesses.length} guesses`;
  return { summary: coverage ? `${sizes}, which accept ${coverage} sampled words` : sizes, findings };
}

function report(code: string, options: Options): boolean {
  try {
    const { summary, findings } = checkLanguage(code, options);
    for (const { file, message, warning } of findings)
      console.error(`${warning ? "warning: " : ""}locales/${code}/${file}: ${message}`);
    const passed = findings.every((finding) => finding.warning);
    console.log(`${code}\t${passed ? "ok" : "failed"}\t${summary}`);
    return passed;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    console.log(`${code}\tfailed`);
    return false;
  }
}

export function checkLanguages(code: string | undefined, options: Options): void {
  const codes = code === undefined ? listLocales() : [readLanguage(code).code];
  const failed = codes.filter((one) => !report(one, options));
  if (failed.length > 0) throw new InputError(`The check failed for ${failed.join(", ")}.`);
}
