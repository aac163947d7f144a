import { useId, type ReactNode } from "react";
import { cleanName } from "@/lib/league/name";
import { LONGEST_TITLE } from "@/lib/protocol/fields";

type Props = {
  name: "title" | "player";
  label: string;
  placeholder?: string;
  defaultValue?: string;
  children?: ReactNode;
};

/** A form field's text, or its placeholder if the text has nothing visible. */
export function nameIn(form: HTMLFormElement, name: Props["name"]): string {
  const { value, placeholder } = form.elements.namedItem(name) as HTMLInputElement;
  return cleanName(value) || placeholder;
}

/** Children stand beside the field. */
export function NameField({ label, children, ...field }: Props): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          {...field}
          maxLength={LONGEST_TITLE}
          autoComplete={field.name === "player" ? "nickname" : "off"}
          className="field min-w-0"
        />
        {children}
      </div>
    </div>
  );
}
