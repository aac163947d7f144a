import type { ReactNode } from "react";
import type { Language } from "@/catalog/folder";
import { pathTo } from "@/browser/site/paths";

/** The credit that a word list's licence requires on every page. A full-screen page is shorter by its height. */
export function Credit({ language: { code, settings } }: { language: Language }): ReactNode {
  if (!settings.credit) return null;
  return (
    <footer className="text-muted h-6 text-center text-xs leading-6">
      <a
        lang={code}
        dir={settings.direction}
        className="inline-block max-w-full truncate px-2 align-top underline"
        href={pathTo(code, "notice.txt")}
      >
        {settings.credit}
      </a>
    </footer>
  );
}
