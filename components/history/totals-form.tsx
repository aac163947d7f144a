import { useState, type ReactNode, type Ref } from "react";
import { useTranslation } from "react-i18next";
import type { Foreign } from "@/lib/history/foreign";
import { readTypedTotals, TYPED_FIELDS, type TypedProblem } from "@/lib/history/foreign-typed";
import { Switch } from "../ui/switch";

type Props = { ref: Ref<HTMLFormElement>; onTotals: (foreign: Foreign) => void };

/** For a phone, where another game's figures can be seen but not copied. */
export function TotalsForm({ ref, onTotals }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState({ played: "", won: "", streak: "", best: "" });
  const [wonIsPercent, setWonIsPercent] = useState(false);
  const [fault, setFault] = useState<TypedProblem>();
  return (
    <form
      ref={ref}
      className="border-line flex flex-col gap-2 border-t pt-3"
      onChange={() => setFault(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        const read = readTypedTotals(typed, wonIsPercent);
        if ("problem" in read) setFault(read);
        else onTotals(read);
      }}
    >
      <p className="text-muted text-sm">{t("import.type")}</p>
      <div className="grid grid-cols-2 items-end gap-2 sm:grid-cols-4">
        {TYPED_FIELDS.map((field) => (
          <label key={field} className="flex min-w-0 flex-col gap-1 text-sm">
            {t(`stats.${field}`)}
            {field === "won" && wonIsPercent && " %"}
            <input
              name={field}
              inputMode="numeric"
              autoComplete="off"
              maxLength={12}
              aria-invalid={fault?.fields.includes(field)}
              className="field text-base"
              value={typed[field]}
              onChange={(event) => setTyped({ ...typed, [field]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <Switch label={t("import.percent")} on={wonIsPercent} onChange={setWonIsPercent} />
      <button className="button">{t("import.review")}</button>
      {fault && (
        <p role="alert" className="text-sm font-semibold">
          {t(`import.${fault.problem}`, {
            fields: fault.fields.map((field) => t(`stats.${field}`)).join(", "),
          })}
        </p>
      )}
    </form>
  );
}
