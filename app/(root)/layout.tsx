import type { ReactNode } from "react";
import { readLanguage } from "@/catalog/folder";
import { Document } from "@/components/export/document";
import { builtCodes } from "@/components/export/languages";
import { VIEWPORT } from "@/components/export/metadata";
import "../globals.css";

export const viewport = VIEWPORT;

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return <Document language={readLanguage(builtCodes()[0])}>{children}</Document>;
}
