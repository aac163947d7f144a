import type { ReactNode } from "react";
import { BeforeReact } from "@/components/export/before-react";
import { LanguagePage } from "@/components/export/language-page";
import { exampleOf, type LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { PackScreen } from "@/components/pack/pack-screen";
import { fragmentFor } from "@/lib/pack/address";
import { PACK_ROUTES } from "@/lib/protocol/packs";

export const generateMetadata = pageMetadata("pack", "pack.title", "pack.description");

export default async function PackPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage locale={locale} groups={["pack", "import", "api", "league.save"]}>
      <BeforeReact
        invitation={{ route: PACK_ROUTES.openLink, field: "link", prefix: fragmentFor("short", "") }}
      />
      <PackScreen example={exampleOf(locale)} />
    </LanguagePage>
  );
}
