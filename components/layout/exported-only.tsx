"use client";
import type { ReactNode } from "react";

/** Markup that React writes at the export, and in a browser neither changes nor draws again. */
export function ExportedOnly({ children }: { children: ReactNode }): ReactNode {
  if (typeof window === "undefined") return <div>{children}</div>;
  return <div suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />;
}
