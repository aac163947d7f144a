import type { ReactNode } from "react";
import { readLanguage } from "@/catalog/folder";
import { Credit } from "@/components/export/credit";
import { Document } from "@/components/export/document";
import { localeParams, stringsOf, type LocaleParams } from "@/components/export/languages";
import { VIEWPORT } from "@/components/export/metadata";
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
  const strings = stringsOf(locale);
  return (
    <Document language={language}>
      <noscript>
        <p className="bg-ink text-page fixed inset-x-0 top-0 z-10 p-4 text-center">
          {strings["site.noScript"]}
        </p>
      </noscript>
      {children}
      <Credit language={language} />
    </Document>
  );
}
