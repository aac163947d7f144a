import type { Settings } from "./settings";

/** Every word length that a language offers, shortest first. */
export function lengthsOf({
  length,
  otherLengths = [],
}: Pick<Settings, "length" | "otherLengths">): number[] {
  return [...new Set([length, ...otherLengths])].sort((a, b) => a - b);
}
