import type { Metadata } from "next";
import type { ReactNode } from "react";
import { translator } from "@/catalog/strings";
import { matchLocale } from "@/lib/language/match-locale";
import { Document } from "@/components/export/document";
import { InlineScript, Source } from "@/components/export/inline-script";
import { builtLanguages, localeCodes } from "@/components/export/languages";
import { ICONS, VIEWPORT } from "@/components/export/metadata";
import { Signpost } from "@/components/export/signpost";
import { BASE_PATH, pathTo } from "@/browser/site/paths";
import "./globals.css";

export const viewport = VIEWPORT;

export function generateMetadata(): Metadata {
  return { title: `${translator(builtLanguages()[0].code)("site.notFound")} · Wordherd`, icons: ICONS };
}

/** Sends `/EN` and `/pt-BR/colors` to their language. */
function correctLocale(base: string, offered: string[][], match: typeof matchLocale): void {
  const [, written = "", ...rest] = location.pathname.slice(base.length).split("/");
  const locale = match([written], offered);
  if (locale && locale !== written)
    location.replace([base, locale, ...rest].join("/") + location.search + location.hash);
}

export default function NotFound(): ReactNode {
  const [language] = builtLanguages();
  const t = translator(language.code);
  return (
    <Document language={language}>
      <InlineScript run={correctLocale} args={[BASE_PATH, localeCodes(), new Source(matchLocale)]} />
      <Signpost title={t("site.notFound")}>
        <p className="text-muted">{t("site.notFoundText")}</p>
        <a className="button button-main" href={pathTo()}>
          {t("game.playToday")}
        </a>
      </Signpost>
    </Document>
  );
}
