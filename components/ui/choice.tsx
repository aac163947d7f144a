import { useId, type ReactNode } from "react";

type Props<Value> = {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  dir?: "ltr";
  hideLabel?: boolean;
};

/** One of a few options, as a row of radio buttons. */
export function Choice<Value extends string | number>(props: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={props.hideLabel ? "sr-only" : "mb-1.5 font-semibold"}>{props.label}</legend>
      <div dir={props.dir} className="bg-key flex flex-wrap rounded-xl p-1">
        {props.options.map(({ value, label }) => (
          <label
            key={value}
            className="has-checked:bg-ink has-checked:text-page has-focus-visible:outline-ink relative grid min-h-9 flex-auto place-items-center rounded-lg px-2 text-center text-sm leading-tight font-medium outline-offset-2 has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              className="absolute inset-0 size-full cursor-[inherit] opacity-0"
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
