"use client";
// The page's language, as the export hands it to React.
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { watchAccount } from "@/browser/api/account";
import { keepOffline } from "@/browser/offline/keep-offline";
import { followLook } from "@/browser/site/look";
import { siteOf, type Site, type SiteData } from "@/browser/site/site";
import { store } from "@/browser/store/store";
import { syncWhenOn } from "@/browser/sync/when-on";
import { loadMeaningsIn } from "@/browser/words/meanings";
import type { Conventions } from "@/lib/language/conventions";
import type { LanguageName } from "@/lib/language/find-languages";
import { createI18n } from "@/lib/language/i18n";
import { setConventions } from "@/lib/language/localize";
import { LostWords } from "./lost-words";
import { StreakRefresh } from "./streak-refresh";
import { usePosting } from "./use-posting";
import { useReminderUpdates } from "./use-reminder-updates";

type Languages = { languages: LanguageName[] };

/** `locale` is the puzzle's language, and `ui` the interface's: that of strings, dates, numbers and lists. */
type PageSite = Site & Languages & { ui: string };

const SiteContext = createContext<PageSite | undefined>(undefined);

type Props = {
  data: SiteData & Languages;
  conventions: Conventions;
  strings: Record<string, string>;
  children: ReactNode;
};

export function SiteProvider({ data, conventions, strings, children }: Props): ReactNode {
  setConventions(data.locale, conventions);
  const [site] = useState(() => ({ ...siteOf(data), languages: data.languages, ui: data.locale }));
  const [i18n] = useState(() =>
    createI18n(
      { ...data, strings },
      {
        // A page carries only its own strings. One that it lacks must fail a test, not show as a key unnoticed.
        saveMissing: true,
        missingKeyHandler: (_languages, _namespace, key) =>
          globalThis.reportError?.(new Error(`This page lacks the string ${key}.`)),
      },
    ),
  );
  // Fetched ahead, so that they are there offline.
  useEffect(() => void loadMeaningsIn(site, site.ui)?.catch(() => {}), [site]);
  useEffect(() => keepOffline(data.locale), [data.locale]);
  useEffect(() => followLook(store), []);
  useEffect(() => watchAccount(), []);
  useEffect(() => syncWhenOn(), []);
  usePosting();
  useReminderUpdates(data.locale);
  return (
    <SiteContext value={site}>
      <I18nextProvider i18n={i18n}>{children}</I18nextProvider>
      <StreakRefresh />
      <LostWords language={site} />
    </SiteContext>
  );
}

export function useSite(): PageSite {
  const site = use(SiteContext);
  if (!site) throw new Error("useSite needs a SiteProvider above it.");
  return site;
}

export function useLanguageName(): (code: string) => string {
  const { languages } = useSite();
  return (code) => languages.find((each) => each.code === code)?.name ?? code;
}
