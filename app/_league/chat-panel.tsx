import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CHAT_LIMIT } from "@/lib/league/limit";
import { LONGEST_NAME } from "@/lib/league/name";
import type { ChatProblem, Reading, SkipReason } from "@/lib/league/read-chat";
import { countResults, newResults, type Sheet } from "@/lib/league/sheet";
import { addToLeague, readLeague } from "@/lib/league/sheet-store";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { useSite } from "../_site/site";
import { deviceStorage } from "../_site/storage";
import { FileOrPaste } from "../_ui/file-or-paste";
import { readInWorker } from "./read-in-worker";
import { refreshLeague } from "./use-league";

const MESSAGES: Record<ChatProblem["problem"] | SkipReason, string> = {
  empty: "import.empty",
  "too-big": "import.too-big",
  "cut-off": "import.cut-off",
  unreadable: "league.unreadable",
  "no-results": "league.no-results",
  "no-name": "league.no-name",
  "bad-rows": "league.bad-rows",
  contradicts: "league.contradicts",
  "bad-day": "problem.bad-day",
  "future-day": "problem.future-day",
};

type Report = { reading?: Reading; added?: number; failure?: string };

/** Reads a chat into the league, and says what came of it. */
export function ChatPanel({ onRead }: { onRead: (sheets: Sheet[]) => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [name, setName] = useState("");
  const [running, setRunning] = useState(0);
  const [{ reading, added = 0, failure }, setReport] = useState<Report>({});

  const status = useRef<HTMLParagraphElement>(null);

  // On a phone the table begins below the form.
  useEffect(() => {
    if (reading?.found) status.current?.scrollIntoView();
  }, [reading]);

  function add(result: Reading | ChatProblem): Report {
    if ("problem" in result) return { failure: MESSAGES[result.problem] };
    const fresh = countResults(newResults(readLeague(deviceStorage), result.sheets));
    const saved = addToLeague(deviceStorage, result.sheets);
    refreshLeague();
    onRead(result.sheets);
    return { reading: result, added: fresh, failure: saved ? undefined : "import.unsaved" };
  }

  function read(chat: string | Blob): void {
    setReport({});
    setRunning((count) => count + 1);
    void readInWorker(chat, { name, today: puzzleNumber(new Date()) })
      .then(add, () => ({ failure: "site.loadFailed" }))
      .then(setReport)
      .finally(() => setRunning((count) => count - 1));
  }

  const numeral = (count: number): string => count.toLocaleString(locale);
  return (
    <section className="card" aria-label={t("import.title")}>
      <FileOrPaste onFile={read} onText={read}>
        <label className="text-muted flex flex-col gap-1 text-sm">
          {t("league.name")}
          <input
            dir="auto"
            autoComplete="off"
            maxLength={LONGEST_NAME}
            className="field text-ink text-base"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
      </FileOrPaste>
      <p ref={status} role="status" className="scroll-mt-4 text-sm font-medium not-empty:mt-3">
        {running > 0
          ? t("league.reading")
          : reading && t("league.added", { added: numeral(added), known: numeral(reading.found - added) })}
      </p>
      {failure && (
        <p role="alert" className="mt-3 text-sm font-semibold">
          {t(failure, { size: CHAT_LIMIT / 2 ** 20 })}
        </p>
      )}
      {reading && reading.skippedCount > 0 && (
        <details open={reading.skippedCount <= 3} className="mt-1 text-sm">
          <summary className="py-1 font-medium">
            {t("league.skipped", { number: numeral(reading.skippedCount) })}
          </summary>
          <ul className="flex flex-col gap-2">
            {reading.skipped.map(({ player, header, reason }, index) => (
              <li key={index} className="border-line flex flex-col items-start border-s-2 ps-2 wrap-anywhere">
                <bdi className="font-semibold">{player}</bdi>
                <bdi className="text-muted">{header}</bdi>
                {t(MESSAGES[reason])}
              </li>
            ))}
            {reading.skippedCount > reading.skipped.length && <li>…</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
