import type { ReactNode } from "react";
import { pathTo } from "@/browser/site/paths";
import { SITE, STOCK } from "@/lib/site/identity";
import { MascotDrawing } from "./mascot";

/** The mascot is drawn here even beside a site's own logo, since every cow refers to it. */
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
      <span>{SITE.name}</span>
    </a>
  );
}
