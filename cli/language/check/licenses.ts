import { readText, type Language } from "@/catalog/folder";
import { identifiersIn, licensesOf } from "@/catalog/licenses/named";
import { hasText } from "@/catalog/licenses/texts";
import { findingOf, type Finding } from "./finding";

/** CC BY-SA 4.0 and Apache 2.0 let their material into version 3 of the GPL, and into no earlier one. */
function cannotBeShared(expression: string): boolean {
  const parts = expression.split(" AND ").map((part) => identifiersIn(part) ?? []);
  const isOnly = (pattern: RegExp): boolean =>
    parts.some((choices) => choices.every((id) => pattern.test(id)));
  return isOnly(/^GPL-2\.0(-only)?$/) && isOnly(/^(CC-BY-SA-|Apache-2)/);
}

function checkExpression({ settings: { license, provisional } }: Language): Finding[] {
  const file = "language.json";
  if (license === undefined && provisional) return [];
  if (license === undefined || !identifiersIn(license)) {
    return [{ file, message: 'license: give an SPDX expression, such as "GPL-2.0-or-later"', warning: true }];
  }
  return cannotBeShared(license)
    ? [{ file, message: "license: GPL-2.0-only data cannot be in one list with CC BY-SA or Apache data" }]
    : [];
}

export function checkLicenses(language: Language): Finding[] {
  if (!readText(language.folder, "NOTICE").trim())
    return [{ file: "NOTICE", message: "name the source and licence of the words" }];
  const fault =
    'no full text ships for these licences (name each by its SPDX identifier, then "npm run generate")';
  const missing = licensesOf(language).filter((license) => !hasText(license));
  return [
    ...checkExpression(language),
    ...findingOf("NOTICE", fault, missing, language.settings.provisional),
  ];
}
