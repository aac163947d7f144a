import type { ReactNode } from "react";
import type { Language } from "@/catalog/folder";
import { PREFERENCES_KEY } from "@/lib/history/preferences";
import { applyLook } from "@/browser/site/look";
import { FunctionSource, InlineScript } from "./inline-script";
import { paletteCss } from "@/lib/site/palette";
import { readSiteFile } from "@/catalog/site-file";

function restoreTheme(key: string, apply: typeof applyLook): void {
  try {
    apply(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    // Blocked or damaged storage leaves the system's theme.
  }
}

/** The shell of every page. The theme is set before the first paint, so the wrong one never flashes. */
export function Document({ language, children }: { language: Language; children: ReactNode }): ReactNode {
  const colors = paletteCss(readSiteFile().colors);
  return (
    <html
      lang={language.code}
      dir={language.settings.direction}
      data-release={process.env.WORDHERD_RELEASE}
      suppressHydrationWarning
    >
      <body>
        {colors && <style>{colors}</style>}
        <InlineScript run={restoreTheme} args={[PREFERENCES_KEY, new FunctionSource(applyLook)]} />
        {children}
      </body>
    </html>
  );
}
