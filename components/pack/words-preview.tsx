import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { Checked, Fault } from "@/lib/pack/check";
import { answerTo, type Doubt, type Unread } from "@/lib/pack/intake";
import { PACK_LIMITS } from "@/lib/pack/pack";
import { useSite } from "../site/site";
import type { WordsField } from "./use-intake";
import { WordList } from "./word-list";

const MOST_LEFT_OUT = 200;
const LONGEST_QUOTE = 80;

function Question({ doubt, field }: { doubt: Doubt; field: WordsField }): ReactNode {
  const { t } = useTranslation();
  const name = doubt.kind === "sheets" ? "sheet" : "column";
  const options =
    doubt.kind === "sheets"
      ? doubt.choices.map((sheet) => [sheet, sheet])
      : [
          ...doubt.choices.map(({ column, samples }) => [String(column), samples.join(", ")]),
          ["all", t("pack.all")],
        ];
  return (
    <label className="flex flex-col gap-1.5 font-semibold">
      {t("pack.which")}
      <select
        name={name}
        className="field font-normal"
        value={answerTo(doubt, field.layout)[name]}
        onChange={({ target }) => field.setLayout({ [name]: target.value })}
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What was read, and what was left out and why. */
export function WordsPreview({ field, checked }: { field: WordsField; checked: Checked }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { doubts, unread } = field.intake;
  const figure = (number: number): string => formatNumber(number, locale);
  const reasons: Record<Fault | Unread["fault"], string> = {
    length: t("pack.lengths", {
      least: figure(PACK_LIMITS.fewestTiles),
      most: figure(PACK_LIMITS.mostTiles),
    }),
    "long-clue": t("pack.longClue", { most: figure(PACK_LIMITS.clue) }),
    twice: t("create.twice"),
    title: t("pack.heading"),
    header: t("pack.heading"),
    total: t("pack.notAWord"),
    date: t("pack.notAWord"),
    "not-a-word": t("pack.notAWord"),
    column: t("pack.column"),
  };
  const leftOut = [...unread, ...checked.leftOut];
  const headings = {
    read: t("count.words", { count: checked.words.length }),
    leftOut: t("pack.leftOut", { number: figure(leftOut.length) }),
  };
  return (
    <>
      {doubts.map((doubt) => (
        <Question key={doubt.kind} doubt={doubt} field={field} />
      ))}
      {checked.words.length > 0 && (
        <section data-read={checked.words.length}>
          <h2 aria-live="polite" className="font-bold">
            {headings.read}
          </h2>
          <WordList label={headings.read} words={checked.words} />
        </section>
      )}
      {leftOut.length > 0 && (
        <section
          data-left-out={leftOut.length}
          className="border-muted rounded-xl border border-dashed px-3 py-2"
        >
          <h2 aria-live="polite" className="font-bold">
            {headings.leftOut}
          </h2>
          <WordList
            label={headings.leftOut}
            words={leftOut
              .slice(0, MOST_LEFT_OUT)
              .map(({ text, fault }) => ({ text: text.slice(0, LONGEST_QUOTE), clue: reasons[fault] }))}
          />
          {unread.some(({ fault }) => fault === "title" || fault === "header") && (
            <button
              type="button"
              className="link min-h-9 text-sm"
              onClick={() => field.setLayout({ skip: 0 })}
            >
              {t("pack.keep")}
            </button>
          )}
        </section>
      )}
    </>
  );
}
