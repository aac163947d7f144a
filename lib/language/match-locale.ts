/**
 * The first wanted language that is on offer, by code or alias, in any case and with or without a region.
 * It is inlined into pages as source text, so it must use nothing from outside itself.
 */
export function matchLocale(
  wanted: readonly string[],
  offered: readonly (readonly string[])[],
): string | undefined {
  for (const tag of wanted) {
    const parts = String(tag).toLowerCase().split(/[-_]/);
    for (; parts.length > 0; parts.pop()) {
      const match = offered.find((names) => names.some((name) => name.toLowerCase() === parts.join("-")));
      if (match) return match[0];
    }
  }
  return undefined;
}
