import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { SentResult } from "@/lib/league/senders";
import { SITE } from "@/lib/site/identity";
import { useSite } from "../site/site";

const PAGE = 30;

/** `index` is the result's place in the chat. */
export type ListedResult = SentResult & { index: number };
type Props = {
  /** Empty for the results that have none. */
  sender: string;
  /** The player that the sender was renamed to or merged with, or else the sender. */
  shownAs: string;
  results: readonly ListedResult[];
  players: readonly string[];
  startsOpen: boolean;
  onMove: (results: readonly ListedResult[], player: string) => void;
};

/** One sender's results, each with the choice of another player. Only an open list is drawn. */
export function SenderResults({ sender, shownAs, results, players, startsOpen, onMove }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [shown, setShown] = useState(PAGE);
  const id = useId();

  function row(key: number | "all", text: ReactNode, moved: readonly ListedResult[]): ReactNode {
    return (
      <li key={key} className="border-line flex items-center gap-2 border-t py-1">
        <span id={`${id}-${key}`} className="flex min-w-0 flex-1 flex-col items-start wrap-anywhere">
          {text}
        </span>
        <select
          name="sender"
          dir="auto"
          aria-label={t("league.who")}
          aria-describedby={`${id}-${key}`}
          className="field w-2/5 shrink-0 truncate px-2 py-0 min-h-11 text-base"
          value={sender}
          onChange={(event) => onMove(moved, event.target.value)}
        >
          <option value="">{t("import.skip")}</option>
          {players.map((player) => (
            <option key={player}>{player}</option>
          ))}
        </select>
      </li>
    );
  }

  return (
    <details data-sender={sender} open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="bg-key rounded-xl px-3 py-3">
        <bdi className="font-semibold wrap-anywhere">{sender || t("league.noSender")}</bdi>
        {shownAs !== sender && (
          <span className="wrap-anywhere">
            {" "}
            (<bdi>{shownAs}</bdi>)
          </span>
        )}
        <span className="float-end ms-3">
          {t("import.games", { number: formatNumber(results.length, ui) })}
        </span>
      </summary>
      {isOpen && (
        <ul className="px-1 *:first:border-0">
          {sender === "" && <li className="py-2">{t("league.noSenderHelp")}</li>}
          {results.slice(0, shown).map((result) =>
            row(
              result.index,
              <>
                <bdi className="text-muted line-clamp-1 text-xs">{result.clue}</bdi>
                <bdi>{result.header.slice(SITE.name.length)}</bdi>
              </>,
              [result],
            ),
          )}
          {results.length > shown && (
            <li className="pb-1">
              <button className="button w-full" onClick={() => setShown(shown + PAGE)}>
                {t("stats.more")}
              </button>
            </li>
          )}
          {results.length > 2 && row("all", <b className="font-medium">{t("league.allOfThese")}</b>, results)}
        </ul>
      )}
    </details>
  );
}
