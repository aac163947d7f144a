import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { Dialog } from "../ui/dialog";

type Props = {
  title: string;
  cells: readonly string[];
  /** The columns to offer, each with its label. */
  labels: ReadonlyMap<number, string>;
  /** No cells remove the row. */
  onSave: (cells: string[]) => void;
  onClose: () => void;
};

/** Corrects or removes one row of the table. It stands outside the editor's form, which its buttons would submit. */
export function RowDialog({ title, cells, labels, onSave, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(() =>
    Array.from(
      { length: Math.max(cells.length - 1, ...labels.keys()) + 1 },
      (_, column) => cells[column] ?? "",
    ),
  );
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSave(typed);
        }}
      >
        {[...labels].map(([column, label]) => (
          <label key={column} className="flex flex-col gap-1.5 font-semibold">
            {label}
            <input
              dir="auto"
              autoComplete="off"
              autoCapitalize="none"
              className="field font-normal"
              value={typed[column]}
              onChange={({ target }) =>
                setTyped(typed.map((cell, at) => (at === column ? target.value : cell)))
              }
            />
          </label>
        ))}
        <div className="flex gap-3 *:flex-1">
          <button type="button" className="button" onClick={() => onSave([])}>
            {t("stats.remove")}
          </button>
          <button data-action="confirm" className="button button-main">
            {t("league.save")}
          </button>
        </div>
      </form>
    </Dialog>,
    document.body,
  );
}
