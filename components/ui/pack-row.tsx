import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";

type Props = {
  href: string;
  title: string;
  size: number;
  played: number;
  locale: string;
  children: ReactNode;
};

/** A pack in a list, and how far the player has come. Children are its buttons. */
export function PackRow({ href, title, size, played, locale, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="flex items-center gap-2 py-1.5">
      <a href={href} className="group flex min-h-11 min-w-0 flex-1 flex-col justify-center">
        <span className="font-semibold underline-offset-2 wrap-anywhere group-hover:underline">
          <bdi>{title || t("count.words", { count: size })}</bdi>
        </span>
        <span className="text-muted text-sm">
          {t("pack.finished", { number: formatNumber(played, locale), total: formatNumber(size, locale) })}
        </span>
      </a>
      {children}
    </li>
  );
}
