import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { addMyWord, removeMyWord, storedWord } from "@/browser/my-words/stored";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { useStoreValue } from "../site/use-store-value";

/** Puts a word into My words, or takes it out. A lost word is in already. */
export function StarButton({ spelling }: { spelling: string }): ReactNode {
  const { t } = useTranslation();
  const { locale, letters } = useSite();
  const name = { locale, spelling };
  const isStarred = useStoreValue(() => storedWord(name) !== undefined, false);
  const label = t("myWords.star", { word: isolated(letters.read(spelling).written ?? spelling) });
  return (
    <button
      data-action="star"
      className="icon-button"
      aria-pressed={isStarred}
      aria-label={label}
      title={label}
      onClick={() => (isStarred ? removeMyWord(name) : addMyWord(name))}
    >
      <Star size={20} className={isStarred ? "text-ink fill-current" : ""} />
    </button>
  );
}
