// The service worker shows this page when the requested one is neither cached nor reachable.
import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { LocaleParams } from "@/components/export/languages";
import { LanguagePage } from "@/components/export/language-page";
import { pageMetadata } from "@/components/export/metadata";
import { OfflineScreen } from "@/components/layout/offline-screen";

export async function generateMetadata(props: LocaleParams): Promise<Metadata> {
  return { ...(await pageMetadata("offline", "site.offline", "site.offlineText")(props)), robots: "noindex" };
}

export default async function OfflinePage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage locale={locale}>
      <OfflineScreen />
    </LanguagePage>
  );
}
