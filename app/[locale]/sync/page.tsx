import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { SyncScreen } from "@/components/sync/sync-screen";

export const generateMetadata = pageMetadata("sync", "sync.title", "sync.description");

export default async function SyncPage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage
      locale={(await params).locale}
      groups={["group.noName", "group.longName", "api", "import", "sync"]}
    >
      <SyncScreen />
    </LanguagePage>
  );
}
