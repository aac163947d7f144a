/** The board's module and React's are bundled apart. This gives both the same instance of a value. */
export function shared<Value>(name: string, make: () => Value): Value {
  const page = globalThis as Record<symbol, unknown>;
  return (page[Symbol.for(`wordherd.${name}`)] ??= make()) as Value;
}
