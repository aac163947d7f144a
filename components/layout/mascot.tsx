import type { ReactNode } from "react";
import { pathTo } from "@/browser/site/paths";
import { SITE } from "@/lib/site/identity";

/** The mascot's SVG definition, rendered once per page. Every use refers to it. */
export function MascotDrawing(): ReactNode {
  return (
    <g id="cow" stroke="#22201b" strokeWidth="2.5" strokeLinejoin="round">
      <path d="M21 15c-5-2-7-6-6-11 4 1 8 4 10 8zM43 15c5-2 7-6 6-11-4 1-8 4-10 8z" fill="#ecc76c" />
      <path d="M17 19C11 15 4 16 2 20c2 6 9 8 15 6z" fill="#fff" />
      <path d="M47 19c6-4 13-3 15 1-2 6-9 8-15 6z" fill="#4a463d" />
      <rect x="14" y="11" width="36" height="42" rx="16" fill="#fff" />
      <path d="M33 11c10 0 17 6 17 16v5c-4-7-14-5-17-21z" fill="#4a463d" />
      <path d="M24 29v3M39 30v2" strokeWidth="4.5" strokeLinecap="round" />
      <rect x="12" y="39" width="40" height="22" rx="11" fill="#f4b6aa" />
      <path d="M25 48v3M39 48v3" strokeWidth="4" strokeLinecap="round" />
    </g>
  );
}

export function Mascot({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={className}>
      <use href="#cow" />
    </svg>
  );
}

/** The site's own logo, or else the mascot. */
export function SitePicture({ className }: { className: string }): ReactNode {
  if (!SITE.hasLogo) return <Mascot className={className} />;
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={className}>
      <image href={pathTo("icon.svg")} width="64" height="64" />
    </svg>
  );
}
