import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ListedPack } from "@/browser/pack/listing";
import { formatNumber } from "@/lib/language/localize";

type Props = { pack: ListedPack; ui: string; children: ReactNode };

/** A pack in a list, and how far the player has come, unless it is their own and unplayed. Children are its buttons. */
export function PackRow({ pack: { href, title, size, played, isOwn }, ui, children }: Props): ReactNode {
  const { t } = useTranslation();
  const words = t("count.words", { count: size });
  const progress = t("pack.progress", { number: formatNumber(played, ui), count: size });
  return (
    <li className="flex items-center gap-2 py-1.5">
      <a href={href} className="group flex min-h-11 min-w-0 flex-1 flex-col justify-center pe-6">
        <span className="font-semibold underline-offset-2 wrap-anywhere group-hover:underline">
          <bdi>{title || words}</bdi>
        </span>
        <span className="text-muted text-sm">{isOwn && played === 0 ? title && words : progress}</span>
      </a>
      {children}
    </li>
  );
}
