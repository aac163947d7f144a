import type { ReactNode } from "react";
import { Document } from "../_build/document";
import { builtLanguages } from "../_build/languages";
import { VIEWPORT } from "../_build/metadata";

export const viewport = VIEWPORT;

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return <Document language={builtLanguages()[0]}>{children}</Document>;
}
