import type { ReactNode } from "react";

/** A function's source, to hand to an inline script as an argument. */
export class FunctionSource {
  constructor(readonly code: (...args: never[]) => unknown) {}
}

type Props<Args extends unknown[]> = {
  run: (...args: Args) => void;
  args: { [Index in keyof Args]: Args[Index] | FunctionSource };
};

/** Runs a function while the HTML is still being parsed. It is sent as text, so it may use only its arguments. */
export function InlineScript<Args extends unknown[]>({ run, args }: Props<Args>): ReactNode {
  const values = args.map((value) =>
    value instanceof FunctionSource ? String(value.code) : JSON.stringify(value).replaceAll("<", "\\u003c"),
  );
  return <script dangerouslySetInnerHTML={{ __html: `(${String(run)})(${values.join()})` }} />;
}
