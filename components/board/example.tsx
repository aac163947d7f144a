import type { ReactNode } from "react";
import { toHtml } from "@/browser/board/markup";
import type { Page } from "@/browser/board/page";
import { example } from "@/browser/board/rules";
import { definitionOf } from "@/lib/games/definitions";

/** The scored example from the rules of the page's game. */
export function Example({ page }: { page: Page }): ReactNode {
  const isCounted = definitionOf(page).feedback({}).kind === "counts";
  return <div dangerouslySetInnerHTML={{ __html: toHtml(example(page, { isCounted })) }} />;
}
