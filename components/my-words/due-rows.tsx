import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { formatNumber } from "@/lib/language/localize";
import { dueWords } from "@/lib/my-words/schedule";
import { useSite } from "../site/site";
import { RowLink } from "../ui/row-link";
import { useAllMyWords } from "./use-my-words";

type Props = { today: number; withOwnLanguage?: boolean };

/** A row for each other language that has words due, after one for the page's own if it has any words at all. */
export function DueRows({ today, withOwnLanguage }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, ui, languages } = useSite();
  const words = useAllMyWords();
  const due = dueWords(words, today);
  const countIn = (code: string): number => due.filter((word) => word.locale === code).length;
  const others = languages.filter(({ code }) => code !== locale && countIn(code) > 0);
  const hasOwn = withOwnLanguage && words.some((word) => word.locale === locale);
  const rows = [...(hasOwn ? [{ code: locale, name: "" }] : []), ...others];
  const describe = (count: number): string =>
    count > 0 ? t("myWords.due", { number: formatNumber(count, ui) }) : t("myWords.noneDue");
  if (rows.length === 0) return null;
  return (
    <ul className="card divide-line divide-y px-3 py-0.5">
      {rows.map(({ code, name }) => (
        <li key={code} data-due={countIn(code)}>
          <RowLink href={pathTo(code, "words")} detail={describe(countIn(code))}>
            {t("myWords.title")}
            {name && " · "}
            {name && <bdi lang={code}>{name}</bdi>}
          </RowLink>
        </li>
      ))}
    </ul>
  );
}
