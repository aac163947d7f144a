import type { ReactNode } from "react";
import { bootInterface } from "@/browser/interface/boot";
import { INTERFACE_KEY } from "@/browser/interface/setting";
import { pathTo } from "@/browser/site/paths";
import { whenOpened } from "@/browser/site/when-opened";
import { readLanguage } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { Credit } from "@/components/export/credit";
import { Document } from "@/components/export/document";
import { FunctionSource, InlineScript } from "@/components/export/inline-script";
import { localeParams, stringsOf, type LocaleParams } from "@/components/export/languages";
import { VIEWPORT } from "@/components/export/metadata";
import { ScriptNotices } from "@/components/export/script-notices";
import "../globals.css";

export const dynamicParams = false;
export const generateStaticParams = localeParams;
export const viewport = VIEWPORT;

export default async function LocaleLayout({
  params,
  children,
}: LocaleParams & { children: ReactNode }): Promise<ReactNode> {
  const { locale } = await params;
  const language = readLanguage(locale);
  return (
    <Document language={language}>
      <InlineScript
        run={whenOpened}
        args={[new FunctionSource(bootInterface), INTERFACE_KEY, pathTo("interface")]}
      />
      <ScriptNotices t={translator(locale, stringsOf(locale))} />
      {children}
      <Credit language={language} />
    </Document>
  );
}
