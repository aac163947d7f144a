import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cleanName } from "@/lib/league/name";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { isBlankName, isSameName } from "@/lib/text/free-name";

type Props = {
  name: "title" | "player" | "device";
  label: string;
  /** Stands in for a field that is left empty. Without one, the field must be filled. */
  placeholder?: string;
  defaultValue?: string;
  autoFocus?: boolean;
  /** Names that are refused, as those of others. */
  taken?: readonly string[];
  children?: ReactNode;
};

/** A form field's text, or its placeholder if it is empty. */
export function nameIn(form: HTMLFormElement, name: Props["name"]): string {
  const { value, placeholder } = form.elements.namedItem(name) as HTMLInputElement;
  return cleanName(value) || placeholder;
}

/** A field that keeps its form from being sent with a refused name, and says why. Children stand beside it. */
export function NameField({ label, taken = [], defaultValue = "", children, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [value, setValue] = useState(defaultValue);
  const [isRefused, setRefused] = useState(false);

  function problemOf(name: string): string {
    if (isBlankName(name)) return t("group.noName");
    if (name.length > LONGEST_TITLE) return t("group.longName", { number: LONGEST_TITLE });
    return taken.some((other) => isSameName(other, name)) ? t("group.takenName") : "";
  }

  const problem = value === "" && field.placeholder ? "" : problemOf(cleanName(value));
  const showsProblem = isRefused && problem !== "";
  return (
    <div>
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          {...field}
          ref={(input) => input?.setCustomValidity(problem)}
          value={value}
          aria-invalid={showsProblem}
          aria-describedby={showsProblem ? `${id}-problem` : undefined}
          autoComplete={field.name === "player" ? "nickname" : "off"}
          className="field min-w-0"
          onChange={({ target }) => setValue(target.value)}
          onInvalid={(event) => {
            // The browser's own bubble vanishes, and some in-app browsers have none.
            event.preventDefault();
            event.currentTarget.focus();
            setRefused(true);
          }}
        />
        {children}
      </div>
      {showsProblem && (
        <p id={`${id}-problem`} role="alert" className="mt-1 text-sm font-semibold">
          {problem}
        </p>
      )}
    </div>
  );
}
