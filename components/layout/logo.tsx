import type { ReactNode } from "react";
import { MascotDrawing } from "./mascot";

export function Logo({ href }: { href: string }): ReactNode {
  return (
    <a href={href} dir="ltr" lang="en" translate="no" className="logo">
      <svg aria-hidden viewBox="0 0 64 64">
        <MascotDrawing />
      </svg>
      Wordherd
    </a>
  );
}
