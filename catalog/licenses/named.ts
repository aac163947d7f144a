// Which licences a language folder names, in `language.json` and in its NOTICE.
import { readOptionalText, type Language } from "../folder";

/** How a NOTICE may spell each family, and the version that stands for a mention without one. */
const FAMILIES = [
  { id: "AGPL", spelling: "AGPL|Affero General Public License", latest: "3.0" },
  { id: "LGPL", spelling: "LGPL|Lesser General Public License", latest: "3.0" },
  { id: "GPL", spelling: "GPL|GNU General Public License", latest: "3.0" },
  { id: "GFDL", spelling: "GFDL|Free Documentation License", latest: "1.3" },
  { id: "MPL", spelling: "MPL|Mozilla Public License", latest: "2.0" },
  { id: "Apache", spelling: "Apache(?=-\\d)|Apache License", latest: "2.0" },
  { id: "CC-BY-SA", spelling: "CC[ -]BY-SA", latest: "4.0" },
  { id: "CC-BY", spelling: "CC[ -]BY(?!-[A-Z])", latest: "4.0" },
  { id: "CC0", spelling: "CC0", latest: "1.0" },
];

/** SPDX's prefix for terms that have no identifier. The NOTICE quotes those. */
const QUOTED = "LicenseRef-";

/** The identifiers of an SPDX expression, or undefined if the text is no such expression. */
export function identifiersIn(expression: string): string[] | undefined {
  const ids = expression
    .replace(/[()]/g, "")
    .trim()
    .split(/ (?:AND|OR) /);
  return ids.every((id) => /^[\w.-]+$/.test(id)) ? ids : undefined;
}

/** `GPL-2.0-only` and `GPL-2.0-or-later` share the text `GPL-2.0`. */
function textOf(id: string): string {
  return id.replace(/-(only|or-later)$/, "");
}

export function licensesIn(notice: string, expression = ""): string[] {
  const declared = (identifiersIn(expression) ?? []).filter((id) => !id.startsWith(QUOTED)).map(textOf);
  const prose = `${expression} ${notice}`.replace(/\s+/g, " ");
  const mentioned = FAMILIES.flatMap(({ id, spelling, latest }) => {
    const mention = new RegExp(
      `\\b(?:${spelling})(?![a-uw-z])(?:(?:[ -]|,? version |v)(\\d)(\\.\\d)?(?!\\d))?`,
      "g",
    );
    const mentions = [...prose.matchAll(mention)];
    const versions = mentions.flatMap(([, major, minor = ".0"]) => (major ? major + minor : []));
    return (mentions.length > 0 && versions.length === 0 ? [latest] : versions).map(
      (version) => `${id}-${version}`,
    );
  });
  return [...new Set([...declared, ...mentioned])].sort();
}

/** The names of the licence texts that must ship with a language. */
export function licensesOf({ folder, settings }: Language): string[] {
  return licensesIn(readOptionalText(folder, "NOTICE"), settings.license);
}
