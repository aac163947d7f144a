"use client";
import { ChartNoAxesColumn, CircleHelp, Menu } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { Logo } from "./logo";
import { StreakLink } from "./streak-link";

/** A longer name would be cut on a phone, so its code stands in there. */
const LONGEST_NAME = 7;

/** Its buttons have no handlers: `data-open` works also where React leaves the markup alone. */
export function Header({ isGame }: { isGame?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  return (
    <header
      className={isGame ? "site-header" : "site-header md:border-line md:max-w-none md:border-b md:px-[24px]"}
    >
      <Logo href={pathTo(locale)} />
      <button
        data-open="language"
        translate="no"
        className={`language-button ${isGame && settings.name.length > LONGEST_NAME ? "language-long" : ""}`}
        aria-label={`${t("site.language")}: ${settings.name} (${locale.toUpperCase()})`}
      >
        <span lang={locale}>{settings.name}</span>
        <span>{locale.toUpperCase()}</span>
      </button>
      <StreakLink />
      {isGame && (
        <>
          <button data-open="help" className="icon-button" aria-label={t("help.title")}>
            <CircleHelp size={22} />
          </button>
          <button data-open="result" className="icon-button" aria-label={t("stats.title")}>
            <ChartNoAxesColumn size={22} />
          </button>
        </>
      )}
      <button data-open="menu" className="icon-button" aria-label={t("site.menu")}>
        <Menu size={22} />
      </button>
    </header>
  );
}
