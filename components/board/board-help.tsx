// The line under a board of words: the tools for notes, and what the notes or the draft do not fit.
import { Eraser, Pencil, Undo2 } from "lucide-react";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { BoardController, BoardState } from "@/browser/board/controller";
import { hasHelpLine } from "@/browser/board/play-area";
import type { View } from "@/lib/games/view";
import { formatList, formatNumber } from "@/lib/language/localize";
import { incompleteness } from "@/lib/letters/draft";
import type { Letters } from "@/lib/letters/letters";
import { unfitRow } from "@/lib/notes/check-draft";
import { hasNotes } from "@/lib/notes/edit";
import { followNotes } from "@/lib/notes/follow";
import type { Translate } from "@/lib/text/translate";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";
import { BoardSlot } from "../ui/board-slot";
import { useLetterMarking } from "./use-letter-marking";
import { useUndo } from "./use-undo";
import { withPuzzleWords } from "../site/puzzle-word";

const TOOL =
  "hover:bg-key aria-pressed:bg-ink aria-pressed:text-page flex h-[32px] min-w-[34px] shrink-0 items-center justify-center rounded-lg aria-disabled:cursor-default aria-disabled:opacity-35";

function clashOf({ view, draft }: BoardState, letters: Letters): number | undefined {
  if (
    view?.outcome !== "playing" ||
    view.boards.length > 1 ||
    draft.fault ||
    incompleteness(draft, view.length)
  )
    return undefined;
  return unfitRow(view, letters.read(draft.tiles.join("")).keys);
}

function describeConflict({ boards }: View, t: Translate, ui: string): string | undefined {
  const board = boards.findIndex(({ hasConflict }) => hasConflict);
  const rows = boards[board]?.rows.flatMap(({ isDoubtful }, row) => (isDoubtful ? row + 1 : []));
  if (!rows) return undefined;
  const name = boards.length > 1 ? `${t("board.number", { number: board + 1 })} · ` : "";
  if (rows.length === 0) return name + t("marks.impossible");
  if (rows.length === 1) return `${name}${t("marks.row", { row: rows[0] })} · ${t("notes.disagree")}`;
  return (
    name +
    t("marks.conflict", {
      rows: formatList(
        rows.map((row) => formatNumber(row, ui)),
        ui,
      ),
    })
  );
}

export function BoardHelp({ controller }: { controller: BoardController }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { notesHelp } = usePreferences();
  const undo = useUndo(controller);
  const [isMarking, toggleMarking] = useLetterMarking(controller);
  const { letters } = controller.options;
  // Not the whole state, or every key would draw this line again.
  const view = useStore(controller.store, (state) => state.view);
  const notes = useStore(controller.store, (state) => state.notes);
  const clash = useStore(controller.store, (state) => (notesHelp ? clashOf(state, letters) : undefined));
  const unfit = useStore(controller.store, (state) => (clash === undefined ? undefined : state.draft));
  useLayoutEffect(
    () => controller.setHelp((noted, own) => followNotes(noted, own, notesHelp)),
    [controller, notesHelp],
  );
  useEffect(() => controller.update({ clash }), [controller, clash]);
  if (view?.outcome !== "playing" || !hasHelpLine(controller.options, view)) return null;

  const word = (unfit?.tiles ?? [])
    .map((tile, place) => letters.capital(letters.shape(tile, place === view.length - 1)))
    .join(letters.isPaired ? " " : "");
  const message = describeConflict(view, t, ui) ?? (isMarking && t("marks.how"));
  const hasText = clash !== undefined || Boolean(message);
  const hasTools = view.isCounted && view.triesLeft < view.triesAllowed;
  const tool = (label: string, Icon: typeof Undo2, onClick?: () => void): ReactNode => (
    <button className={TOOL} aria-label={label} title={label} aria-disabled={!onClick} onClick={onClick}>
      <Icon size={19} />
    </button>
  );
  return (
    <BoardSlot name="notes">
      <div className="mx-auto flex min-h-[36px] max-w-md items-center gap-[2px] px-[8px] text-xs leading-tight">
        {hasTools && (
          <button
            className={`${TOOL} ${hasText ? "" : "shrink! gap-[6px] px-[8px]"}`}
            aria-pressed={isMarking}
            onClick={toggleMarking}
          >
            <Pencil size={18} className="shrink-0" />
            <span className={hasText ? "sr-only" : "truncate py-1 font-medium"}>{t("marks.letters")}</span>
          </button>
        )}
        <p
          aria-live="polite"
          className={`min-w-0 flex-1 px-[4px] wrap-anywhere ${hasTools ? "" : "text-center"}`}
        >
          {clash === undefined || isMarking ? (
            message
          ) : (
            <span data-clash={clash + 1} translate="no">
              {withPuzzleWords(t("marks.clash", { word: isolated(word), row: clash + 1 }), "")}
            </span>
          )}
        </p>
        {hasTools && tool(t("marks.undo"), Undo2, undo)}
        {hasTools &&
          tool(t("notes.clear"), Eraser, hasNotes(notes) ? () => controller.setNotes(undefined) : undefined)}
      </div>
    </BoardSlot>
  );
}
