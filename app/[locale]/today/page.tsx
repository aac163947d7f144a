import type { ReactNode } from "react";
import { forgetShown } from "@/browser/play/forget-shown";
import { BeforeReact } from "@/components/export/before-react";
import { FunctionSource, InlineScript } from "@/components/export/inline-script";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { TodayScreen } from "@/components/today/today-screen";

export const generateMetadata = pageMetadata("today", "today.title", "today.description");

function onEachClick(listener: (event: Event) => void): void {
  addEventListener("click", listener);
}

export default async function TodayPage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage
      locale={(await params).locale}
      groups={["api", "reminder", "pack.progress", "myWords.due", "myWords.noneDue"]}
    >
      <InlineScript run={onEachClick} args={[new FunctionSource(forgetShown)]} />
      <BeforeReact />
      <TodayScreen />
    </LanguagePage>
  );
}
