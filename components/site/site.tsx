"use client";
// The page's language, as the layout hands it to the client.
import { createInstance } from "i18next";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import type { LanguageName } from "@/lib/language/find-languages";
import { i18nOptions } from "@/lib/language/i18n";
import type { Settings } from "@/lib/language/settings";
import { createLetters, type Letters } from "@/lib/letters/letters";

import { keepOffline } from "@/browser/offline/keep-offline";

/** The language's downloads by name: `words-5`, `goals`, `definitions`. */
export type DataSets = Record<string, { hash: string; pieces: number }>;

type SiteData = {
  locale: string;
  settings: Settings;
  sets: DataSets;
  digits: string;
  languages: LanguageName[];
};

export type Site = SiteData & { letters: Letters };

const SiteContext = createContext<Site | undefined>(undefined);

type Props = { data: SiteData; strings: Record<string, string>; children: ReactNode };

export function SiteProvider({ data, strings, children }: Props): ReactNode {
  const [site] = useState(() => ({ ...data, letters: createLetters(data.locale, data.settings.letters) }));
  const [i18n] = useState(() => {
    const instance = createInstance();
    void instance.init(i18nOptions(data.locale, strings));
    return instance;
  });
  useEffect(() => keepOffline(data.locale), [data.locale]);
  return (
    <SiteContext value={site}>
      <I18nextProvider i18n={i18n}>{children}</I18nextProvider>
    </SiteContext>
  );
}

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error("useSite needs a SiteProvider above it.");
  return site;
}
