"use client";
// The page's language, as the export hands it to React.
import type { i18n } from "i18next";
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { watchAccount } from "@/browser/api/account";
import { interfaceFile, START_SCRIPT } from "@/browser/interface/current";
import { keepOffline } from "@/browser/offline/keep-offline";
import { followLook } from "@/browser/site/look";
import { siteOf, type Site, type SiteData } from "@/browser/site/site";
import { store } from "@/browser/store/store";
import { syncWhenOn } from "@/browser/sync/when-on";
import { loadMeaningsIn } from "@/browser/words/meanings";
import type { Conventions } from "@/lib/language/conventions";
import type { LanguageName } from "@/lib/language/find-languages";
import { createI18n } from "@/lib/language/i18n";
import type { InterfaceData } from "@/lib/language/interface";
import { setConventions } from "@/lib/language/localize";
import { LostWords } from "./lost-words";
import { StreakRefresh } from "./streak-refresh";
import { useInterface } from "./use-interface";
import { usePosting } from "./use-posting";
import { useReminderUpdates } from "./use-reminder-updates";

type Languages = { languages: LanguageName[] };

/** `locale` is the puzzle's language, and `ui` the interface's: that of strings, dates, numbers and lists. */
type PageSite = Site &
  Languages & {
    ui: string;
    uiDirection: InterfaceData["direction"];
    /** The puzzle's language as an interface, with this page's strings. */
    ownInterface: InterfaceData;
  };

const SiteContext = createContext<PageSite | undefined>(undefined);

type Props = {
  data: SiteData & Languages;
  conventions: Conventions;
  strings: Record<string, string>;
  children: ReactNode;
};

function i18nOf({ code, conventions, strings }: InterfaceData, own: InterfaceData): i18n {
  return createI18n(
    // A file of a later release may lack a string of this page.
    { locale: code, digits: conventions.digits, strings: { ...own.strings, ...strings } },
    {
      // A page carries only its own strings. One that it lacks must fail a test, not show as a key unnoticed.
      saveMissing: true,
      missingKeyHandler: (_languages, _namespace, key) =>
        globalThis.reportError?.(new Error(`This page lacks the string ${key}.`)),
    },
  );
}

export function SiteProvider({ data, conventions, strings, children }: Props): ReactNode {
  const [puzzle] = useState(() => siteOf(data));
  const [own] = useState((): InterfaceData => {
    const { locale: code, settings } = data;
    return { code, direction: settings.direction, strings, conventions, dates: [], localNames: {} };
  });
  const shown = useInterface(own);
  setConventions(own.code, own.conventions);
  setConventions(shown.code, shown.conventions);
  const site = useMemo(
    (): PageSite => ({
      ...puzzle,
      ui: shown.code,
      uiDirection: shown.direction,
      digits: shown.conventions.digits,
      languages: data.languages.map((each) => ({
        ...each,
        localName: shown.localNames[each.code] ?? each.localName,
      })),
      ownInterface: own,
    }),
    [puzzle, own, shown, data.languages],
  );
  const i18n = useMemo(() => i18nOf(shown, own), [shown, own]);
  const { locale, ui } = site;
  // Fetched ahead, so that they are there offline.
  useEffect(() => void loadMeaningsIn(site, site.ui)?.catch(() => {}), [site]);
  useEffect(() => keepOffline(locale, ui === locale ? [] : [START_SCRIPT, interfaceFile(ui)]), [locale, ui]);
  useEffect(() => followLook(store), []);
  useEffect(() => watchAccount(), []);
  useEffect(() => syncWhenOn(), []);
  usePosting();
  useReminderUpdates(locale);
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
