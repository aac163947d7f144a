import { Pencil } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** `note` is a clue that was found in a word's own cell, and `fault` says why the cell is left out. */
export type ShownCell = { text: string; isWord: boolean; isUsed: boolean; note?: string; fault?: string };

/** `fault` is of the whole row. With `canKeep`, it is taken for a heading and may be a word. */
export type ShownRow = { line: number; label: string; cells: ShownCell[]; fault?: string; canKeep: boolean };

const FAULT = "block text-[13px] leading-tight font-medium";

function Row({ row: { line, label, cells, fault, canKeep } }: { row: ShownRow }): ReactNode {
  const { t } = useTranslation();
  return (
    <tbody data-line={line} className={`border-line border-t align-top ${fault ? "bg-page" : ""}`}>
      <tr>
        {cells.map((cell, index) => (
          <td key={index} className={`px-2 pt-2 wrap-anywhere ${fault ? "" : "pb-2"}`}>
            <bdi
              translate="no"
              className={
                cell.isUsed
                  ? cell.isWord
                    ? "font-semibold"
                    : ""
                  : `text-muted ${fault || cell.fault ? "line-through" : ""}`
              }
            >
              {cell.text}
            </bdi>
            {cell.note && (
              <span className="block">
                <bdi>{cell.note}</bdi>
              </span>
            )}
            {cell.fault && <span className={FAULT}>{cell.fault}</span>}
          </td>
        ))}
        <td rowSpan={fault ? 2 : 1} className={`sticky end-0 w-9 p-0 ${fault ? "bg-page" : "bg-card"}`}>
          <button
            type="button"
            data-action="correct"
            aria-label={label}
            className="text-muted grid size-9 place-items-center"
          >
            <Pencil size={16} />
          </button>
        </td>
      </tr>
      {fault && (
        <tr>
          <td colSpan={cells.length} className="px-2 pb-2">
            <span className={`${FAULT} sticky start-2 w-fit max-w-[calc(100cqw-3.5rem)]`}>
              {fault}{" "}
              {canKeep && (
                <button type="button" data-action="keep" className="link min-h-6">
                  {t("pack.keep")}
                </button>
              )}
            </span>
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** A keystroke changes one row of hundreds, so the others are not drawn again. The table handles the buttons. */
export const TableRow = memo(Row, (before, after) => JSON.stringify(before) === JSON.stringify(after));
