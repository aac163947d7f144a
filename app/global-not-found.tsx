import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readLanguage } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { PREFERENCES_KEY } from "@/lib/history/preferences";
import { matchLocale } from "@/lib/language/match-locale";
import { Document } from "@/components/export/document";
import { FunctionSource, InlineScript } from "@/components/export/inline-script";
import { builtCodes, localeCodes, publicSettings, stringsOf } from "@/components/export/languages";
import { ICONS, VIEWPORT } from "@/components/export/metadata";
import { LanguageLinksPage } from "@/components/export/language-links-page";
import { INTERFACE_KEY } from "@/browser/interface/setting";
import { BASE_PATH, pathTo } from "@/browser/site/paths";
import "./globals.css";
import { SITE } from "@/lib/site/identity";

export const viewport = VIEWPORT;

/** One file serves every language, so its title has no words. */
export const metadata: Metadata = { title: `404 · ${SITE.name}`, icons: ICONS };

/** The page's heading, its text and its link. */
const TEXTS = ["site.notFound", "site.notFoundText", "game.playToday"] as const;

type Wording = Record<string, { direction: string; texts: string[] }>;

/**
 * Redirects `/EN` and `/pt-BR/colors` to their language. Otherwise shows the page in the interface's language, the
 * address's, or the player's.
 */
function localizePage(
  base: string,
  key: string,
  interfaceKey: string,
  offered: string[][],
  wording: Wording,
  match: typeof matchLocale,
): void {
  const [, written = "", ...rest] = location.pathname.slice(base.length).split("/");
  const meant = match([written], offered);
  if (meant && meant !== written)
    return location.replace([base, meant, ...rest].join("/") + location.search + location.hash);
  const wanted = [written];
  let ui = match(new URLSearchParams(location.search).getAll("ui"), offered);
  try {
    if (ui) localStorage.setItem(interfaceKey, ui);
    ui ??= match([localStorage.getItem(interfaceKey) ?? ""], offered);
    wanted.push(...JSON.parse(localStorage.getItem(key) ?? "{}").locales);
  } catch {
    // No language has been chosen.
  }
  const locale = match([...wanted, ...navigator.languages], offered) ?? "";
  const words = wording[ui ?? locale];
  if (!words) return;
  Object.assign(document.documentElement, { lang: ui ?? locale, dir: words.direction });
  document.querySelectorAll("h1, main > p, #play").forEach((element, index) => {
    element.textContent = words.texts[index] ?? "";
  });
  document.getElementById("play")?.setAttribute("href", `${base}/${locale}`);
}

export default function NotFound(): ReactNode {
  const codes = builtCodes();
  const wording: Wording = Object.fromEntries(
    codes.map((code) => {
      const t = translator(code, stringsOf(code));
      return [code, { direction: publicSettings(code).direction, texts: TEXTS.map((key) => t(key)) }];
    }),
  );
  const [title = "", text, play] = wording[codes[0]]?.texts ?? [];
  return (
    <Document language={readLanguage(codes[0])}>
      <LanguageLinksPage title={title}>
        <p suppressHydrationWarning className="text-muted -mt-3">
          {text}
        </p>
        <a suppressHydrationWarning id="play" className="button button-main" href={pathTo()}>
          {play}
        </a>
      </LanguageLinksPage>

      <InlineScript
        run={localizePage}
        args={[
          BASE_PATH,
          PREFERENCES_KEY,
          INTERFACE_KEY,
          localeCodes(),
          wording,
          new FunctionSource(matchLocale),
        ]}
      />
    </Document>
  );
}
