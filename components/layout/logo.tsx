import type { ReactNode } from "react";
import { pathTo } from "@/browser/site/paths";
import { SITE, STOCK } from "@/lib/site/identity";
import { MascotDrawing } from "./mascot";

const LONGEST_ON_ONE_LINE = 10;
const TWO_LINES = { fontSize: "0.78em", lineHeight: 1.15, maxHeight: "2.3em", whiteSpace: "normal" };

/** The mascot is drawn here even beside a site's own logo, since the page's other mascots refer to it. */
export function Logo({ href }: { href: string }): ReactNode {
  const language = SITE.name === STOCK.name ? "en" : undefined;
  return (
    <a href={href} dir="auto" lang={language} translate="no" className="logo">
      <svg aria-hidden viewBox="0 0 64 64">
        {SITE.hasLogo ? (
          <>
            <defs>
              <MascotDrawing />
            </defs>
            <image href={pathTo("icon.svg")} width="64" height="64" />
          </>
        ) : (
          <MascotDrawing />
        )}
      </svg>
      <span style={SITE.name.length > LONGEST_ON_ONE_LINE ? TWO_LINES : undefined}>{SITE.name}</span>
    </a>
  );
}
