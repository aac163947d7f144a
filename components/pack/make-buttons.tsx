import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { AskingButton } from "../ui/asking-button";
import type { Making } from "./use-making";

/** Submits the editor's form. A changed pack can become a correction or a new pack, and the likelier comes first. */
export function MakeButtons({ making: { current, change, make } }: { making: Making }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const submit = (label: string): ReactNode => (
    <button data-action="start" className={current ? "button" : "button button-main wrap-anywhere"}>
      {label}
    </button>
  );
  if (!change) return submit(t("create.make"));
  const { earlier, unchanged, likely } = change;
  const size = earlier.words.length;
  const correct = t("pack.correct", { title: earlier.title || t("count.words", { count: size }) });
  const note = t("pack.correctNote", {
    number: formatNumber(unchanged, ui),
    total: formatNumber(size, ui),
  });
  return (
    <>
      {submit(likely === "new" ? t("pack.makeNew") : correct)}
      {likely === "correction" && <p className="text-muted -mt-1 text-sm">{note}</p>}
      {/* These buttons, and those of the question, must not submit the form as well. */}
      <div className="flex flex-col" onClick={(event) => event.preventDefault()}>
        <AskingButton
          className="button wrap-anywhere"
          label={likely === "new" ? correct : t("pack.makeNew")}
          question={likely === "new" ? note : undefined}
          work={() => make(likely === "new" ? "correction" : "new")}
        />
      </div>
    </>
  );
}
