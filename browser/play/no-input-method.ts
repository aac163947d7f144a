import type { Letters } from "@/lib/letters/letters";

/** Stands in for lib/letters/input-methods.ts in a language that has none. */
export const withInputMethod = (letters: Letters): Letters => letters;
