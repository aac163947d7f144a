import type { ReactNode } from "react";

/** The tab after this game's, while this one has its tick and that one has none. `usePrerenderNext` says when. */
const NEXT_TAB = "[data-prerender]>[aria-current]:has(>:not([hidden]))+:has(>[hidden])";

const RULES = { prerender: [{ where: { selector_matches: NEXT_TAB }, eagerness: "immediate" }] };

/** Has Chromium load the next game's page while the player reads this one's result. */
export function PrerenderNext(): ReactNode {
  return <script type="speculationrules" dangerouslySetInnerHTML={{ __html: JSON.stringify(RULES) }} />;
}
