import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { knownLength } from "@/browser/streak/known-streak";
import { inDigits } from "@/lib/language/formats";
import { useSite } from "../site/site";
import { useStoreValue } from "../site/use-store-value";
import { useToday } from "../site/use-today";

/** The overall streak, which Today explains. It has the same width with any number, or with none yet. */
export function StreakLink(): ReactNode {
  const { t } = useTranslation();
  const { locale, digits } = useSite();
  const today = useToday();
  const length = useStoreValue(() => knownLength(today), undefined);
  return (
    <a href={pathTo(locale, "today")} className="streak-link">
      <Flame size={18} />
      <span className="sr-only">{t("streak.title")}</span>
      <b data-streak>{length && inDigits(length, digits)}</b>
    </a>
  );
}
