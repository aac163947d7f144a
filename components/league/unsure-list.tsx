import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { LONGEST_NAME } from "@/lib/league/name";
import type { ChatResults } from "@/lib/league/chat-results";
import { useSite } from "../site/site";

const PAGE = 20;

type Props = {
  reading: ChatResults;
  players: readonly string[];
  nameAt: (index: number) => string;
  onName: (index: number, name: string) => void;
};

/** Asks who played each result whose sender is unclear. */
export function UnsureList({ reading: { unsure, unsureCount }, players, nameAt, onName }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [shown, setShown] = useState(PAGE);
  const id = useId();
  return (
    <>
      <p className="font-medium">{t("league.unsure", { number: formatNumber(unsureCount, locale) })}</p>
      <datalist id={id}>
        {players.map((player) => (
          <option key={player} value={player} />
        ))}
      </datalist>
      <ul className="flex flex-col gap-3">
        {unsure.slice(0, shown).map(({ header, clue }, index) => (
          <li key={index} className="border-line flex flex-col gap-1 border-s-2 ps-2">
            <span id={`${id}-${index}`} className="flex flex-col items-start wrap-anywhere">
              <bdi className="text-muted">{clue}</bdi>
              <bdi>{header}</bdi>
            </span>
            <input
              name="sender"
              dir="auto"
              list={id}
              autoComplete="off"
              maxLength={LONGEST_NAME}
              aria-label={t("league.who")}
              aria-describedby={`${id}-${index}`}
              placeholder={t("league.who")}
              className="field text-base placeholder-shown:[direction:inherit]"
              value={nameAt(index)}
              onChange={(event) => onName(index, event.target.value)}
            />
          </li>
        ))}
        {shown >= unsure.length && unsureCount > unsure.length && <li>…</li>}
      </ul>
      {unsure.length > shown && (
        <button className="button" onClick={() => setShown(shown + PAGE)}>
          {t("stats.more")}
        </button>
      )}
    </>
  );
}
