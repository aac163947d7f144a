import type { Preferences } from "@/lib/history/preferences";

/** Sets the attributes that the style sheet reads. It is also inlined into pages, so it uses only its argument. */
export function applyLook({ theme, highContrast }: Partial<Preferences>): void {
  document.documentElement.dataset.theme = theme ?? "system";
  document.documentElement.dataset.contrast = highContrast === true ? "high" : "normal";
}
