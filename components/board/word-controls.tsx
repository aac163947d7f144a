import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { GiveUpButton } from "./give-up-button";

type Props = { number: number; total: number; caption: string; isDone: boolean; onClose: () => void };

/** The line above one word of a list: its place in the list, and the buttons that give it up and leave. */
export function WordControls({ number, total, caption, isDone, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  return (
    <div className="controls shrink-0">
      <p className="caption">
        <b className="ms-0! text-[15px]">
          {t("pack.place", { number: formatNumber(number, ui), total: formatNumber(total, ui) })}
        </b>
        <span dir="auto">{caption}</span>
      </p>
      {!isDone && <GiveUpButton />}
      <button className="tool" aria-label={t("site.close")} title={t("site.close")} onClick={onClose}>
        <X size={20} />
      </button>
    </div>
  );
}
