import { TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { updateSnapshot } from "@/browser/api/account-snapshot";
import { pathTo } from "@/browser/site/paths";
import { withoutLosses, type AccountSnapshot } from "@/lib/groups/account-snapshot";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "./site";

/** The game shrinks by the notice's height, so nothing is covered. These classes add nothing to its inlined styles. */
const OVER_GAME =
  "order-first shrink-0 [body:has(&)]:flex [body:has(&)]:h-dvh [body:has(&)]:flex-col [body:has(&)>div:has(>.game-page)]:contents [body:has(&)_.game-page]:min-h-0 [body:has(&)_aside]:mt-12";

type Props = { snapshot: AccountSnapshot; isOverGame?: boolean };

export function Losses({ snapshot: { lostSync, isForgotten, lostGroups }, isOverGame }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <div
      role="alert"
      className={`bg-key flex items-start gap-2 ps-3 text-sm font-medium ${isOverGame ? OVER_GAME : "rounded-xl"}`}
    >
      <TriangleAlert size={20} className="mt-2.5 shrink-0" />
      <div className="flex min-w-0 flex-1 flex-col gap-2 py-2.5 wrap-anywhere">
        {lostSync && (
          <p data-lost={lostSync}>
            {t(`sync.${lostSync}`)}{" "}
            <a className="link" href={pathTo(locale, "sync")}>
              {t("sync.title")}
            </a>
          </p>
        )}
        {isForgotten && lostGroups.length === 0 && <p data-lost="unknown">{t("api.unknown")}</p>}
        {lostGroups.map(({ id, title }) => (
          <p key={id} data-lost="group">
            {t("group.gone", { title: isolated(title) })}
          </p>
        ))}
      </div>
      <button
        className="icon-button"
        aria-label={t("site.close")}
        onClick={() => updateSnapshot(withoutLosses)}
      >
        <X size={20} />
      </button>
    </div>
  );
}
