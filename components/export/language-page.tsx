import type { ReactNode } from "react";
import { withLocalNames } from "@/lib/language/find-languages";
import { SiteProvider } from "../site/site";
import { siteDataOf } from "./data-files";
import { conventionsOf, languageNames, stringsOf } from "./languages";

/** The groups of strings that a page carries only if it asks for them. The menu needs their titles. */
const OPTIONAL_GROUPS = [
  "about",
  "data",
  "import",
  "league",
  "terminal",
  "example",
  "api",
  "sync",
  "group",
  "race",
  "pack",
  "learn",
  "myWords",
  "reminder",
  "everybody",
  "letters",
];

/** Any page may have to say that the device has lost its sync or a group, or show a word with its star. */
const ALWAYS_CARRIED = [
  "sync.removed",
  "sync.unknown",
  "sync.ended",
  "api.unknown",
  "group.gone",
  "myWords.star",
];

/** `groups` may also name single strings. */
type Props = { locale: string; groups?: readonly string[]; children: ReactNode };

/** Provides a page's components with the language's settings and strings. */
export function LanguagePage({ locale, groups = [], children }: Props): ReactNode {
  const leftOut = OPTIONAL_GROUPS.filter((group) => !groups.includes(group));
  const strings = Object.entries(stringsOf(locale)).filter(
    ([key]) =>
      key.endsWith(".title") ||
      ALWAYS_CARRIED.includes(key) ||
      !leftOut.includes(key.split(".")[0] ?? "") ||
      groups.includes(key.split("_")[0] ?? ""),
  );
  return (
    <SiteProvider
      data={{ ...siteDataOf(locale), languages: withLocalNames(languageNames(), locale) }}
      conventions={conventionsOf(locale)}
      strings={Object.fromEntries(strings)}
    >
      {children}
    </SiteProvider>
  );
}
