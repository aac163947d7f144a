import type { ReactNode } from "react";
import { Document } from "@/components/export/document";
import { builtLanguages } from "@/components/export/languages";
import { VIEWPORT } from "@/components/export/metadata";
import "../globals.css";

export const viewport = VIEWPORT;

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return <Document language={builtLanguages()[0]}>{children}</Document>;
}
