import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLanguageName, useSite } from "../site/site";

type Props = { locales: readonly string[]; locale: string; onChange: (locale: string) => void };

/** The language of a table or of the statistics. It is offered only where another than the page's has results. */
export function LanguageChoice({ locales, locale, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const nameOf = useLanguageName();
  const offered = [...new Set([...locales, locale])];
  if (offered.every((code) => code === site.locale)) return null;
  return (
    <select
      className="field"
      aria-label={t("site.language")}
      value={locale}
      onChange={({ target }) => onChange(target.value)}
    >
      {offered.map((code) => (
        <option key={code} value={code} lang={code}>
          {nameOf(code)}
        </option>
      ))}
    </select>
  );
}
