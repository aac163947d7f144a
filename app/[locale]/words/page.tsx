import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import { exampleOf, type LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { MyWordsScreen } from "@/components/my-words/my-words-screen";

export const generateMetadata = pageMetadata("words", "myWords.title", "myWords.description");

export default async function MyWordsPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage
      locale={locale}
      groups={["myWords", "pack.place", "pack.next", "league.undo", "import.cancel"]}
    >
      <MyWordsScreen example={exampleOf(locale)} />
    </LanguagePage>
  );
}
