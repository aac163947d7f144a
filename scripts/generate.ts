// `npm run generate`: rewrites the files that follow from the code and the language folders.
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { listLocales, readGoals, readGuesses, readLanguage, readOptionalText } from "@/catalog/folder";
import { lengthsOf } from "@/lib/language/lengths";
import { SettingsSchema } from "@/lib/language/settings";

function tableRow(code: string): (string | number)[] {
  const language = readLanguage(code);
  const { folder, letters, settings } = language;
  const { mastermind, colors, wordguess } = settings.tries;
  const [coverage = ""] = readOptionalText(folder, "coverage.txt").split("\n");
  const [accepted = NaN, tested = NaN] = coverage.split("/").map(Number);
  const others = lengthsOf(settings).filter((length) => length !== settings.length);
  return [
    `[${code}](../locales/${code}/NOTICE)`,
    settings.englishName,
    readGoals(language)
      .daily.filter((goal) => goal.retired === undefined)
      .length.toLocaleString("en"),
    readGuesses(language)
      .filter((word) => letters.read(word).tiles.length === settings.length)
      .length.toLocaleString("en"),
    coverage ? `${((100 * accepted) / tested).toFixed(1)}%` : "not measured",
    others.length > 0 ? `${settings.length} (and ${others.join(", ")})` : settings.length,
    `${mastermind}, ${colors}, ${wordguess}`,
    settings.license ?? "see NOTICE",
  ];
}

const HEADINGS = ["Code", "Language", "Goals", "Guesses", "Coverage", "Length", "Tries", "Licence"];
const table = [HEADINGS, HEADINGS.map(() => "---"), ...listLocales().map(tableRow)].map(
  (row) => `| ${row.join(" | ")} |`,
);

writeFileSync(
  "docs/languages.md",
  `# Languages

\`npm run generate\` writes this page. Goals and guesses are those of the daily length; the goals are model-labelled.
Tries are for Mastermind Letters, Colors and Wordguess. Each code links to the language's sources and credits.

Coverage is the share of the 1,000 most frequent words of that length that are accepted as guesses, leaving aside those
that a model labelled as names, foreign words or mistakes. Real words that this test found missing were added to the
lists, so it shows that those 1,000 are accepted, and overstates the rate for rarer words.

${table.join("\n")}
`,
);
writeFileSync(
  "locales/language.schema.json",
  `${JSON.stringify(toJsonSchema(SettingsSchema, { errorMode: "ignore" }), null, 2)}\n`,
);
