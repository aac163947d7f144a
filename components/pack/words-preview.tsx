import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { Checked, Fault } from "@/lib/pack/check";
import { PACK_LIMITS } from "@/lib/pack/pack";
import { holdsText, textsIn } from "@/lib/word-reader/layout";
import type { Item } from "@/lib/word-reader/types";
import { useSite } from "../site/site";
import { RoleShortcuts, TableChoices } from "./table-choices";
import type { WordsField } from "./use-intake";
import { WordList } from "./word-list";
import { WordsTable } from "./words-table";

const MOST_LEFT_OUT = 200;
const LONGEST_QUOTE = 80;
/** In a longer table, a row that is left out may be out of sight. */
const ROWS_IN_SIGHT = 7;
const SUMMARY = "py-1.5 font-bold";

/** The table and its choices, then the words as they will be played, and what was left out. */
export function WordsPreview({ field, checked }: { field: WordsField; checked: Checked }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { rows, layout } = field.table;
  if (rows.length === 0) return null;
  const figure = (number: number): string => formatNumber(number, ui);
  const reasons: Record<Exclude<Fault, "open-quote">, string> = {
    length: t("pack.lengths", {
      least: figure(PACK_LIMITS.fewestTiles),
      most: figure(PACK_LIMITS.mostTiles),
    }),
    "long-clue": t("pack.longClue", { most: figure(PACK_LIMITS.clue) }),
    twice: t("create.twice"),
    heading: t("pack.heading"),
    total: t("pack.notAWord"),
    date: t("pack.notAWord"),
    "not-a-word": t("pack.notAWord"),
  };
  function faultOf(item: Item, line: number): string | undefined {
    const fault = checked.faults.get(item);
    return fault === "open-quote" ? t("pack.quote", { line: figure(line) }) : fault && reasons[fault];
  }
  const body = rows.slice(layout.headings);
  const leftOut = [
    ...rows.flatMap(({ items, line }) =>
      items.flatMap((item) => {
        const clue = faultOf(item, line);
        return clue ? { text: item.text || item.clue, clue } : [];
      }),
    ),
    ...layout.roles.flatMap((role, column) =>
      role === "unused" && holdsText(body, column)
        ? { text: textsIn(rows, column).slice(0, 3).join(", "), clue: t("pack.column") }
        : [],
    ),
  ];
  const headings = {
    read: t("count.words", { count: checked.words.length }),
    leftOut: t("pack.leftOut", { number: figure(leftOut.length) }),
  };
  return (
    <>
      <TableChoices field={field} />
      <WordsTable field={field} faultOf={faultOf} />
      <RoleShortcuts field={field} />
      {checked.words.length > 0 && (
        <details data-read={checked.words.length}>
          <summary className={SUMMARY}>
            <span aria-live="polite">{headings.read}</span>
          </summary>
          <WordList label={headings.read} words={checked.words} />
        </details>
      )}
      {leftOut.length > 0 && (
        <details
          data-left-out={leftOut.length}
          open={rows.length > ROWS_IN_SIGHT || layout.roles.length > 2}
          className="border-muted rounded-xl border border-dashed px-3 py-0.5"
        >
          <summary className={SUMMARY}>
            <span aria-live="polite">{headings.leftOut}</span>
          </summary>
          <WordList
            label={headings.leftOut}
            words={leftOut
              .slice(0, MOST_LEFT_OUT)
              .map(({ text, clue }) => ({ text: text.slice(0, LONGEST_QUOTE), clue }))}
          />
        </details>
      )}
    </>
  );
}
