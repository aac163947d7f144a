import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { playerFinder, type League } from "@/lib/league/alias";
import type { ChatResults } from "@/lib/league/chat-results";
import { cleanName } from "@/lib/league/name";
import { makePreview } from "@/lib/league/preview";
import { findSenders, isOnePerson, joinNames, splitNames, type SentResult } from "@/lib/league/senders";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { SenderResults, type ListedResult } from "./sender-results";
import { SkippedList } from "./skipped-list";

/** With more senders than this, their lists start closed. */
const MOST_OPEN = 8;
const PAGE = 60;

type Props = {
  league: League;
  reading: ChatResults;
  typed: string;
  onConfirm: (results: SentResult[]) => void;
  onCancel: () => void;
};
/** The players that results were moved to, by the results' places in the chat. */
type Moves = ReadonlyMap<number, string>;

function listResults(reading: ChatResults, names: string, typed: string, moves: Moves): ListedResult[] {
  const sent = findSenders(reading, splitNames(names));
  const owner = typed !== "" && isOnePerson(reading, sent) ? cleanName(typed) : "";
  return sent.map((result, index) => ({
    ...result,
    index,
    sender: moves.get(index) ?? (result.sender || owner),
  }));
}

/** The results with no sender come first. */
function bySender(results: readonly ListedResult[]): [string, ListedResult[]][] {
  const lists = new Map<string, ListedResult[]>([["", []]]);
  for (const result of results) {
    if (!lists.has(result.sender)) lists.set(result.sender, []);
    if (!result.reason) lists.get(result.sender)?.push(result);
  }
  return [...lists].filter(([, list]) => list.length > 0);
}

export function ChatPreview({ league, reading, typed, onConfirm, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [names, setNames] = useState(joinNames(reading.names ?? []));
  const [moves, setMoves] = useState<Moves>(new Map());
  const [shown, setShown] = useState(PAGE);
  // In a long chat the lists follow a moment after the typing.
  const [listedNames, listedTyped] = [useDeferredValue(names), useDeferredValue(typed)];
  const { results, senders, added, known } = useMemo(() => {
    const results = listResults(reading, listedNames, listedTyped, moves);
    return { results, senders: bySender(results), ...makePreview(league, results) };
  }, [league, reading, listedNames, listedTyped, moves]);
  const others = useMemo(() => {
    const stated = reading.lines
      .filter(({ name, role }) => name && role === "stated")
      .map(({ name = "" }) => name);
    return new Set([
      ...stated,
      ...league.sheets.map(({ player }) => player).map(playerFinder(league.aliases)),
    ]);
  }, [league, reading]);
  const listed = [cleanName(listedTyped), ...senders.map(([sender]) => sender), ...splitNames(listedNames)];
  const players = [...new Set([...listed, ...others])].filter(Boolean);
  const playerOf = playerFinder(league.aliases);
  const numeral = (count: number): string => formatNumber(count, ui);
  const games = reading.otherGames.map(([name, count]) => `${isolated(name)} (${numeral(count)})`);
  const heading = useRef<HTMLHeadingElement>(null);

  // Scrolling could bring a button under the second tap of a double tap.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function move(moved: readonly ListedResult[], player: string): void {
    setMoves(new Map([...moves, ...moved.map(({ index }) => [index, player] as const)]));
    // The choice that had the focus leaves with its result.
    heading.current?.focus({ preventScroll: true });
  }

  function confirm(): void {
    const latest = listResults(reading, names, typed, moves);
    if (latest.some(({ sender, reason }) => sender !== "" && !reason)) onConfirm(latest);
  }

  return (
    <div className="border-line mt-4 flex flex-col gap-3 border-t pt-3 text-sm">
      <h2 ref={heading} tabIndex={-1} className="text-base font-semibold outline-none">
        {results.length > 0
          ? t("league.added", { added: numeral(added), known: numeral(known) })
          : t("league.no-results")}
      </h2>
      {reading.names && senders.length > 0 && (
        <label className="flex flex-col gap-1">
          <span className="text-base font-semibold">{t("league.whoIsIn")}</span>
          <span className="text-muted">{t("league.whoIsInHelp")}</span>
          <textarea
            name="players"
            rows={2}
            dir="auto"
            autoComplete="off"
            spellCheck={false}
            className="field field-sizing-content max-h-40 text-base"
            value={names}
            onChange={(event) => setNames(event.target.value)}
          />
        </label>
      )}
      <div className="flex flex-col gap-1 empty:hidden">
        {senders.slice(0, shown).map(([sender, list]) => (
          <SenderResults
            key={sender}
            sender={sender}
            shownAs={playerOf(sender)}
            results={list}
            players={players}
            startsOpen={
              sender === "" || (senders.length <= MOST_OPEN && (!!reading.names || results.length <= PAGE))
            }
            onMove={move}
          />
        ))}
        {senders.length > shown && (
          <button className="button" onClick={() => setShown(shown + PAGE)}>
            {t("stats.more")}
          </button>
        )}
      </div>
      {games.length > 0 && (
        <p className="wrap-anywhere">{t("league.foreign", { games: games.join(" · ") })}</p>
      )}
      {reading.skippedCount > 0 && <SkippedList results={results} skippedCount={reading.skippedCount} />}
      {senders.length > 0 && (
        <div className="bg-card sticky bottom-0 -my-2 flex flex-wrap gap-2 py-2 text-base *:flex-auto">
          <button
            className="button button-main"
            data-action="confirm"
            aria-disabled={added + known === 0}
            onClick={confirm}
          >
            {t("league.add")}
          </button>
          <button className="button" onClick={onCancel}>
            {t("import.cancel")}
          </button>
        </div>
      )}
    </div>
  );
}
