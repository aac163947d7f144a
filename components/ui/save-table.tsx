import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { safeFileName } from "@/lib/text/file-name";
import { makeSpreadsheetCsv, type TableRows } from "@/lib/text/spreadsheet-csv";
import { download } from "./download";

/** `name` is any text, without an extension. `rows` starts with the headings, and is called on a tap. */
type Props = { name: string; rows: () => TableRows };

/** Two buttons that save a table: Excel with decimal commas puts a CSV into one column. */
export function SaveTable({ name, rows }: Props): ReactNode {
  const { t } = useTranslation();
  const [hasFailed, setHasFailed] = useState(false);
  const fileName = safeFileName(name);

  async function saveWorkbook(): Promise<void> {
    setHasFailed(false);
    const { makeWorkbook } = await import("@/lib/text/spreadsheet-xlsx");
    const workbook = await makeWorkbook(rows());
    download(`${fileName}.xlsx`, workbook, workbook.type);
  }

  return (
    <div className="flex flex-wrap gap-2 *:flex-1 *:basis-28">
      <button className="button" onClick={() => saveWorkbook().catch(() => setHasFailed(true))}>
        {t("league.xlsx")}
      </button>
      <button
        className="button"
        onClick={() => download(`${fileName}.csv`, makeSpreadsheetCsv(rows()), "text/csv")}
      >
        {t("league.csv")}
      </button>
      {hasFailed && (
        <p role="alert" className="min-w-full text-center text-sm font-semibold">
          {t("site.loadFailed")}
        </p>
      )}
    </div>
  );
}
