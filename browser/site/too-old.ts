/**
 * Whether an error shows that the browser cannot read one of our scripts, as Safari before 16.4 cannot read React's.
 * It is also inlined into pages, so it uses only its argument.
 */
export function isTooOld({ error, filename }: ErrorEvent): boolean {
  return error instanceof SyntaxError && filename.startsWith(location.origin);
}
