import { useState, type MouseEvent, type ReactNode, type UIEvent } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { withRole, withRow, type ReadRow } from "@/lib/pack/intake";
import { glossOf } from "@/lib/word-reader/gloss";
import { holdsText } from "@/lib/word-reader/layout";
import type { Item, Role } from "@/lib/word-reader/types";
import { useSite } from "../site/site";
import { RowDialog } from "./row-dialog";
import { TableRow, type ShownCell, type ShownRow } from "./table-row";
import type { WordsField } from "./use-intake";

/** Several times what the box shows. More follow as it is scrolled. */
const ROWS_AT_ONCE = 40;

type Props = { field: WordsField; faultOf: (item: Item, line: number) => string | undefined };

/** Every line of the text in its columns, with a role to choose for each. */
export function WordsTable({ field: { list, table, choose, setList }, faultOf }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [opened, setOpened] = useState<ReadRow>();
  const [pages, setPages] = useState(1);
  const { rows, layout } = table;
  const figure = (number: number): string => formatNumber(number, ui);
  const names: Record<Role, string> = {
    word: t("pack.roleWord"),
    clue: t("pack.roleClue"),
    unused: t("pack.roleUnused"),
  };
  const filled = [...layout.roles.entries()].filter(([column]) => rows.some(({ cells }) => cells[column]));
  // The rows' own numbers would take a third of a phone's width.
  const isNumbered =
    filled.length > 2 && filled[0]?.[1] === "unused" && !holdsText(rows.slice(layout.headings), filled[0][0]);
  const columns = filled.length > 0 ? filled.slice(Number(isNumbered)) : [...layout.roles.entries()];
  const shown = rows.slice(0, pages * ROWS_AT_ONCE);
  const labelOf = (line: number): string => t("pack.editLine", { number: figure(line) });

  function shownRow({ line, cells, items }: ReadRow): ShownRow {
    const [only] = items.length === 1 ? items : [];
    const fault = only && faultOf(only, line);
    const cellAt = ([column, role]: [number, Role]): ShownCell => {
      const own = items.filter((item) => item.column === column);
      const text = cells[column] ?? "";
      const [item] = own;
      if (fault || !item) return { text, isWord: false, isUsed: !fault && role !== "unused" };
      const why = faultOf(item, line);
      const { clue, notes } = glossOf(text, item.text.includes(","));
      const note = [clue, ...notes.map((one) => `(${one})`)].join(" ").trim();
      if (why) return { text, isWord: true, isUsed: own.length > 1, fault: why };
      return { text: item.text, isWord: true, isUsed: true, note };
    };
    return {
      line,
      label: labelOf(line),
      cells: columns.map(cellAt),
      fault,
      canKeep: only?.skipped === "heading",
    };
  }

  function showMoreNearEnd({ currentTarget: box }: UIEvent): void {
    const isNearEnd = box.scrollHeight - box.scrollTop < 3 * box.clientHeight;
    if (isNearEnd && shown.length < rows.length) setPages(pages + 1);
  }

  function press({ target }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>("[data-line] [data-action]");
    const row = rows.find(
      ({ line }) => String(line) === button?.closest<HTMLElement>("[data-line]")?.dataset.line,
    );
    if (!row) return;
    if (button?.dataset.action === "correct") return setOpened(row);
    const words = row.cells.map((cell) => glossOf(cell).word);
    const isLast = rows[layout.headings - 1] === row;
    choose({
      ...layout,
      headings: layout.headings - Number(isLast),
      kept: [...(layout.kept ?? []), ...words],
    });
  }

  return (
    <>
      <div
        className="border-line @container -mx-2 max-h-96 sm:mx-0 overflow-auto rounded-xl border"
        onScroll={showMoreNearEnd}
      >
        <table aria-label={t("import.review")} className="w-full text-sm" onClick={press}>
          <thead className="bg-key sticky top-0 z-10">
            <tr>
              {columns.map(([column, role]) => (
                <th
                  key={column}
                  className={`p-1 text-start ${columns.length > 2 ? (role === "word" ? "min-w-28" : "min-w-36") : "w-1/2"}`}
                >
                  <select
                    name="role"
                    aria-label={t("pack.columnNumber", { number: figure(column + 1) })}
                    className="bg-card min-h-9 w-0 min-w-full truncate rounded-lg px-1 text-base font-semibold"
                    value={role}
                    onChange={({ target }) =>
                      choose({ roles: withRole(layout, column, target.value as Role) })
                    }
                  >
                    {Object.entries(names).map(([value, name]) => (
                      <option key={value} value={value}>
                        {name}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          {shown.map((row) => (
            <TableRow key={row.line} row={shownRow(row)} />
          ))}
        </table>
        {shown.length < rows.length && (
          <button type="button" className="link m-2 min-h-9" onClick={() => setPages(pages + 1)}>
            {t("stats.more")}
          </button>
        )}
      </div>
      {opened && (
        <RowDialog
          title={labelOf(opened.line)}
          cells={opened.cells}
          labels={new Map(columns.map(([column, role]) => [column, names[role]]))}
          onSave={(cells) => {
            setList(withRow(list, table, opened, cells));
            setOpened(undefined);
          }}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
