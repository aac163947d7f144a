/** The board's module and React's are bundled apart. What must exist once in a page is made by the first to ask. */
export function shared<Value>(name: string, make: () => Value): Value {
  const page = globalThis as Record<symbol, unknown>;
  return (page[Symbol.for(`wordherd.${name}`)] ??= make()) as Value;
}
