import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ANOTHER_GAME, type Question } from "@/lib/history/totals-plan";
import { describeTotals } from "./imported-totals-list";
import { RadioOption } from "./radio-option";

type Props = { question: Question; onAnswer: (answer: string) => void };

export function SameGameQuestion({ question, onAnswer }: Props): ReactNode {
  const { t } = useTranslation();
  const name = useId();
  const options = [
    ...question.candidates.map(({ id, latest }) => ({
      id,
      label: t("import.sameGame", { totals: describeTotals(latest, t) }),
    })),
    { id: ANOTHER_GAME, label: t("import.anotherGame") },
  ];
  return (
    <fieldset className="min-w-0 text-sm">
      <legend>
        <strong className="block">{t("import.whichGame")}</strong> {describeTotals(question.about.latest, t)}
      </legend>
      {options.map(({ id, label }) => (
        <RadioOption key={id} name={name} checked={id === question.answer} onChoose={() => onAnswer(id)}>
          {label}
        </RadioOption>
      ))}
    </fieldset>
  );
}
