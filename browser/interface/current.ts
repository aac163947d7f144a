import { createStore } from "zustand/vanilla";
import type { InterfaceData } from "@/lib/language/interface";
import { pathTo } from "../site/paths";
import { shared } from "../site/shared";

/** The interface that the page shows, unless that is the puzzle's language. */
export const otherInterface = shared("interface", () =>
  createStore<InterfaceData | undefined>(() => undefined),
);

export const START_SCRIPT = pathTo("interface", "start.js");
export const interfaceFile = (code: string): string => pathTo("interface", `${code}.json`);

/** Shows the page, which `bootInterface` has hidden. */
export function reveal(): void {
  delete document.documentElement.dataset.interface;
}
