import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { CreateScreen } from "@/components/create/create-screen";

export const generateMetadata = pageMetadata("create", "create.title", "create.description");

export default async function CreatePage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage locale={(await params).locale}>
      <CreateScreen />
    </LanguagePage>
  );
}
