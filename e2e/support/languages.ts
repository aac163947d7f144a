import fc from "fast-check";
import { listLocales } from "@/catalog/folder";
import { ALWAYS_PLAYED, SHIPPED } from "@/test/languages";
import { SEED } from "@/test/seed";

const CHOSEN_BY_SEED = 3;

/** The languages of the site under test. */
export const LOCALES = process.env.LOCALES ? process.env.LOCALES.split(",") : listLocales();

function choosePlayed(): string[] {
  const { E2E_LOCALES: asked } = process.env;
  if (asked && asked !== "all") return asked.split(",");
  if (asked || process.env.LOCALES) return LOCALES;
  const others = SHIPPED.filter((code) => !ALWAYS_PLAYED.includes(code));
  const size = { minLength: CHOSEN_BY_SEED, maxLength: CHOSEN_BY_SEED };
  const [chosen] = fc.sample(fc.noBias(fc.shuffledSubarray(others, size)), { seed: SEED, numRuns: 1 });
  return [...ALWAYS_PLAYED, ...chosen];
}

/** The languages of the tests that run once for each. `E2E_LOCALES` names others, or `all`. */
export const PLAYED = choosePlayed();

/** Selects the picker's links to shipped languages. A host's own, such as `en-club`, may match a search too. */
export const SHIPPED_LINKS = SHIPPED.map((code) => `a[hreflang="${code}"]`).join();
