import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import type { Meaning } from "@/browser/words/meanings";
import { formatNumber } from "@/lib/language/localize";
import { packOfWords } from "@/lib/my-words/as-pack";
import { makeFlashCards } from "@/lib/my-words/flash-cards";
import type { MyWord } from "@/lib/my-words/my-word";
import { fragmentFor } from "@/lib/pack/address";
import { makePackCode } from "@/lib/pack/code";
import { PACK_LIMITS, type Clued } from "@/lib/pack/pack";
import { safeFileName } from "@/lib/text/file-name";
import { useSite } from "../site/site";
import { download } from "../ui/download";

type Props = { words: readonly MyWord[]; meanings?: ReadonlyMap<string, Meaning> };

/** The words as flash cards, or in the editor of packs. Both wait for the meanings. */
export function SaveWords({ words, meanings }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, ui, letters } = useSite();
  const title = t("myWords.title");
  const clued = (): Clued[] => words.map(({ spelling }) => [spelling, meanings?.get(spelling)?.text ?? ""]);

  function saveCards(): void {
    download(`${safeFileName(`${title} ${locale}`)}.txt`, makeFlashCards(locale, clued()), "text/plain");
  }

  async function openPack(): Promise<void> {
    const code = await makePackCode(packOfWords({ locale, letters }, title, clued()));
    location.assign(pathTo(locale, "pack") + fragmentFor("edit", code));
  }

  return (
    <>
      <div className="flex flex-wrap gap-2 *:flex-1 *:basis-32">
        <button
          className="button"
          aria-disabled={!meanings}
          onClick={({ detail: taps }) => meanings && taps < 2 && saveCards()}
        >
          {t("myWords.cards")}
        </button>
        <button className="button" aria-disabled={!meanings} onClick={() => meanings && void openPack()}>
          {t("myWords.pack")}
        </button>
      </div>
      <p className="text-muted text-sm">
        {t("myWords.cardsNote")}{" "}
        {words.length > PACK_LIMITS.words &&
          t("myWords.packPart", { most: formatNumber(PACK_LIMITS.words, ui) })}
      </p>
    </>
  );
}
