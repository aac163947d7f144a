// The optional `site.json` at the top of a checkout, with which a host makes the site their own.
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { GAME_IDS } from "@/lib/games/game";
import { parseDate } from "@/lib/puzzle/calendar";
import { contrastProblems, paletteOf, STOCK_PALETTES, type Colors, type Palette } from "@/lib/site/palette";
import { described, problemOf } from "@/lib/text/schema";
import { listLocales } from "./folder";
import { InputError } from "./input-error";
import { packageRoot } from "./root";
import { jsonIn, textIn } from "./user-file";

const FILE = "site.json";
const LONGEST_NAME = 30;
const LONGEST_ABOUT = 10_000;
/** The schedule replays every day since the first. */
const EARLIEST_DAY = "2015-01-01";

const Name = v.pipe(
  v.string(),
  v.transform((name) => name.replace(/\s+/g, " ").trim().normalize("NFC")),
  v.maxLength(LONGEST_NAME, `may have ${LONGEST_NAME} characters`),
  v.check((name) => /[\p{L}\p{N}]/u.test(name), "must have a letter or a digit"),
  v.check((name) => !/\{\{|\$t\(|\p{Cc}/u.test(name), "may not have {{, $t( or a control character"),
);
const Color = v.optional(
  v.pipe(v.string(), v.regex(/^#([\da-fA-F]{3}){1,2}$/, 'must be a color such as "#17794a"')),
);
const Theme = v.optional(
  v.strictObject(Object.fromEntries(Object.keys(STOCK_PALETTES.light).map((name) => [name, Color]))),
);
const About = v.pipe(v.string(), v.maxLength(LONGEST_ABOUT, `may have ${LONGEST_ABOUT} characters`));
const Game = v.picklist(GAME_IDS, `must be one of ${GAME_IDS.join(", ")}`);

export const SiteFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: v.optional(
    described(`The site's name, of up to ${LONGEST_NAME} characters. Results start with it.`, Name),
  ),
  logo: v.optional(described("An SVG, PNG, JPEG or WebP file, by its path from this one.", v.string())),
  colors: v.optional(
    described(
      "Any colors of the light and the dark theme. Text needs a contrast of 4.5.",
      v.strictObject({ light: Theme, dark: Theme }),
    ),
  ),
  about: v.optional(
    described(
      "Plain text for the About page, or such a text for each language's code.",
      v.union([About, v.record(v.string(), About)], "must be text, or a text for each language"),
    ),
  ),
  games: v.optional(
    described(
      "The games offered, in the order of the tabs. The first is the home page.",
      v.pipe(
        v.array(Game, 'must be a list, such as ["colors"]'),
        v.minLength(1, "must name a game"),
        v.check((games) => new Set(games).size === games.length, "names a game twice"),
      ),
    ),
  ),
  reports: v.optional(
    described(
      "Where a site without a server sends reports of words: a mailto: address, or a page that gets locale, kind and word in its query.",
      v.pipe(
        v.string(),
        v.regex(
          /^(mailto:[^\s@]+@|https:\/\/)[^\s#]+$/,
          "must start with mailto: or https://, and have no #",
        ),
      ),
    ),
  ),
  firstDay: v.optional(
    described(
      "The date of puzzle 1. Changing it later changes every day's word.",
      v.pipe(
        v.string(),
        v.isoDate("must be a date as YYYY-MM-DD"),
        v.check(
          (date) => parseDate(date) !== undefined && date >= EARLIEST_DAY,
          `must be a real date from ${EARLIEST_DAY} on`,
        ),
      ),
    ),
  ),
});

/** `logo` is a full path, and `light` every color of the light theme. */
export type SiteFile = v.InferOutput<typeof SiteFileSchema> & {
  colors: Colors;
  light: Palette;
};

const siteError = (problem: string): InputError => new InputError(`${FILE}: ${problem}`);

function findLogo(root: string, written: string): string {
  const logo = path.resolve(root, written.replaceAll("\\", "/"));
  if (!statSync(logo, { throwIfNoEntry: false })?.isFile())
    throw siteError(`logo: there is no file ${written}`);
  return logo;
}

/** The tests set `WORDHERD_STOCK_SITE`, since they expect the stock site whatever the checkout holds. */
export function readSiteFile(root = packageRoot()): SiteFile {
  const file = path.join(root, FILE);
  const isOwn = existsSync(file) && !process.env.WORDHERD_STOCK_SITE;
  const json = isOwn ? jsonIn(textIn(readFileSync(file), siteError), siteError) : {};
  if (Array.isArray(json)) throw siteError("the whole file: must be an object, in { and }");
  const parsed = v.safeParse(SiteFileSchema, json);
  if (!parsed.success) throw siteError(problemOf(parsed.issues[0]));
  const { colors = {}, logo, about } = parsed.output;
  const unreadable = contrastProblems(colors);
  if (unreadable.length > 0) throw siteError(unreadable.join(`\n${FILE}: `));
  for (const code of typeof about === "object" ? Object.keys(about) : [])
    if (!listLocales().includes(code)) throw siteError(`about.${code}: there is no such language`);
  return {
    ...parsed.output,
    colors,
    light: paletteOf(colors, "light"),
    logo: logo === undefined ? undefined : findLogo(root, logo),
  };
}

/** The paragraphs in a language, else in the first that the host wrote. */
export function aboutOf({ about = "" }: SiteFile, locale: string): string[] {
  const text = typeof about === "string" ? about : (about[locale] ?? Object.values(about)[0] ?? "");
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}
