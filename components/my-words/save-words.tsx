import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { loadMeanings } from "@/browser/words/meanings";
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
import { onFirstTap } from "../ui/on-first-tap";

/** The words as flash cards, or in the editor of packs. Neither is made while a meaning fails to load. */
export function SaveWords({ words }: { words: readonly MyWord[] }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { locale, ui } = site;
  const [state, setState] = useState<"idle" | "busy" | "failed">("idle");
  const title = t("myWords.title");

  function saveCards(clued: Clued[]): void {
    download(`${safeFileName(`${title} ${locale}`)}.txt`, makeFlashCards(locale, clued), "text/plain");
  }

  async function openPack(clued: Clued[]): Promise<void> {
    const code = await makePackCode(packOfWords(site, title, clued));
    location.assign(pathTo(locale, "pack") + fragmentFor("edit", code));
  }

  async function withMeanings(work: (clued: Clued[]) => unknown): Promise<void> {
    setState("busy");
    const spellings = words.map(({ spelling }) => spelling);
    const { meanings, hasFailed } = await loadMeanings(site, ui, spellings);
    if (!hasFailed) await work(spellings.map((spelling) => [spelling, meanings.get(spelling)?.text ?? ""]));
    setState(hasFailed ? "failed" : "idle");
  }

  const button = (label: string, work: (clued: Clued[]) => unknown): ReactNode => (
    <button
      className="button"
      aria-disabled={state === "busy"}
      onClick={onFirstTap(() => state !== "busy" && void withMeanings(work))}
    >
      {label}
    </button>
  );

  return (
    <>
      <div className="flex flex-wrap gap-2 *:flex-1 *:basis-32">
        {button(t("myWords.cards"), saveCards)}
        {button(t("myWords.pack"), openPack)}
      </div>
      {state === "failed" && (
        <p role="alert" className="text-sm font-semibold">
          {t("meaning.failed")}
        </p>
      )}
      <p className="text-muted text-sm">
        {t("myWords.cardsNote")}{" "}
        {words.length > PACK_LIMITS.words &&
          t("myWords.packPart", { most: formatNumber(PACK_LIMITS.words, ui) })}
      </p>
    </>
  );
}
