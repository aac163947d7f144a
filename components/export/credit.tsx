import type { ReactNode } from "react";
import type { Language } from "@/catalog/folder";
import { pathTo } from "@/browser/site/paths";

/** The line that a source's licence wants on every screen. A page that fills the screen gives up its height. */
export function Credit({ language: { code, settings } }: { language: Language }): ReactNode {
  if (!settings.credit) return null;
  return (
    <footer className="text-muted h-6 text-center text-[0.6875rem] leading-6">
      <a
        className="inline-block max-w-full truncate px-2 align-top underline"
        href={pathTo(code, "notice.txt")}
      >
        {settings.credit}
      </a>
    </footer>
  );
}
