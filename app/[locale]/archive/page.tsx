import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { ArchiveScreen } from "@/components/history/archive-screen";

export const generateMetadata = pageMetadata("archive", "mode.archive", "archive.description");

export default async function ArchivePage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage locale={(await params).locale}>
      <ArchiveScreen />
    </LanguagePage>
  );
}
