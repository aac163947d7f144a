import { useId, type ReactNode } from "react";

type Props<Value> = {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  dir?: "ltr";
  hideLabel?: boolean;
};

/** One of a few options, as a row of radio buttons. A row that is too long breaks in the middle. */
export function Choice<Value extends string | number>(props: Props<Value>): ReactNode {
  const name = useId();
  const middle = Math.ceil(props.options.length / 2);
  const halves = [props.options.slice(0, middle), props.options.slice(middle)];
  return (
    <fieldset className="min-w-0">
      <legend className={props.hideLabel ? "sr-only" : "mb-1.5 font-semibold"}>{props.label}</legend>
      <div dir={props.dir} className="bg-key flex flex-wrap rounded-xl p-1">
        {halves.map((options, half) => (
          <div key={half} className="flex max-w-full flex-wrap" style={{ flexGrow: options.length }}>
            {options.map(({ value, label }) => (
              <label
                key={value}
                className="has-checked:bg-ink has-checked:text-page has-focus-visible:outline-ink relative grid min-h-9 max-w-full flex-auto place-items-center rounded-lg px-[5px] wrap-anywhere text-center text-sm leading-tight font-medium outline-offset-2 has-focus-visible:outline-2"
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
        ))}
      </div>
    </fieldset>
  );
}
