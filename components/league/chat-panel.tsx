import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { League } from "@/lib/league/alias";
import { CHAT_LIMIT } from "@/lib/league/limit";
import { LONGEST_NAME } from "@/lib/league/name";
import { makePreview } from "@/lib/league/preview";
import type { SentResult } from "@/lib/league/senders";
import type { ChatProblem } from "@/lib/league/read-chat";
import type { ChatResults } from "@/lib/league/chat-results";
import type { ScoreSheet } from "@/lib/league/sheet";
import { addToLeague, readLeague, undoResults } from "@/lib/league/league-store";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";
import { store } from "@/browser/store/store";
import type { StringKey } from "@/lib/text/translate";
import { FileOrPaste } from "../ui/file-or-paste";
import { ChatPreview } from "./chat-preview";
import { readInWorker } from "./read-in-worker";

const MESSAGES: Record<ChatProblem["problem"], StringKey> = {
  empty: "import.empty",
  "too-big": "import.too-big",
  "cut-off": "import.cut-off",
  unreadable: "league.unreadable",
  undecodable: "league.undecodable",
  "no-results": "league.no-results",
};

/** `stored` is what an undo takes out again. */
type Step = { status?: string; failure?: string; reading?: ChatResults; stored?: ScoreSheet[] };
type Props = { league: League; onRead: (sheets: ScoreSheet[]) => void };

/** Reads a chat, shows what it would add, and stores that once it is accepted. */
export function ChatPanel({ league, onRead }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [typed, setTyped] = useState("");
  const [{ status, failure, reading, stored = [] }, setStep] = useState<Step>({});
  const latestRead = useRef(0);
  const statusLine = useRef<HTMLParagraphElement>(null);

  function stepAfter(result: ChatResults | ChatProblem): Step {
    if (!("problem" in result)) return { reading: result };
    return {
      failure: t(MESSAGES[result.problem], { size: CHAT_LIMIT / 2 ** 20, encoding: result.encoding }),
    };
  }

  async function read(chat: string | Blob): Promise<void> {
    const turn = ++latestRead.current;
    setStep({ status: t("league.reading") });
    const known = [...league.sheets.map(({ player }) => player), ...league.aliases.map(({ name }) => name)];
    const step = await readInWorker(chat, { today: puzzleNumber(new Date()), known }).then(stepAfter, () => ({
      failure: t("site.loadFailed"),
    }));
    if (turn === latestRead.current) setStep(step);
  }

  /** The pressed button goes away, so the focus moves to its result. */
  function finish(step: Step, saved: boolean): void {
    setStep({ ...step, failure: saved ? undefined : t("import.unsaved") });
    statusLine.current?.focus();
  }

  function confirm(results: SentResult[]): void {
    // Another tab may have added to the league since the preview was drawn.
    const { read: all, fresh, added, known } = makePreview(readLeague(store.journal), results);
    const counts = { added: formatNumber(added, ui), known: formatNumber(known, ui) };
    const saved = store.change((journal) => addToLeague(journal, fresh));
    finish({ status: t("league.added", counts), stored: fresh }, saved);
    // The next paste may be somebody else's.
    setTyped("");
    onRead(all);
  }

  return (
    <section className="card" aria-label={t("import.title")}>
      <FileOrPaste onFile={read} onText={read}>
        <label className="text-muted flex flex-col gap-1 text-sm">
          {t("league.name")}
          <input
            name="player"
            dir="auto"
            autoComplete="off"
            maxLength={LONGEST_NAME}
            className="field text-ink text-base"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
      </FileOrPaste>
      <div className="flex items-center justify-between gap-3">
        <p
          ref={statusLine}
          role="status"
          tabIndex={-1}
          className="text-sm font-medium text-balance outline-none not-empty:mt-3"
        >
          {status}
        </p>
        {stored.length > 0 && (
          <button
            className="button mt-3 shrink-0"
            onClick={({ detail: taps }) => {
              // The second tap of a double tap on the preview's button can land here.
              if (taps <= 1)
                finish(
                  { status: t("league.undone") },
                  store.change((journal) => undoResults(journal, stored)),
                );
            }}
          >
            {t("league.undo")}
          </button>
        )}
      </div>
      {failure && (
        <p role="alert" className="mt-3 text-sm font-semibold">
          {failure}
        </p>
      )}
      {reading && (
        <ChatPreview
          league={league}
          reading={reading}
          typed={typed}
          onConfirm={confirm}
          onCancel={() => finish({}, true)}
        />
      )}
    </section>
  );
}
