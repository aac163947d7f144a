"use client";
import type { ReactNode } from "react";
import { running } from "@/browser/play/running";

/** The builds of the script, by what a language needs beyond plain letters. */
type Needs = "nothing" | "marks" | "method";

/** If React ever draws the page anew, the running game moves into the new element. */
function keepGame(element: HTMLDivElement | null): void {
  running.hasReact = true;
  if (element && running.root && !element.contains(running.root)) element.append(running.root);
}

/**
 * Markup that is exported, and then belongs to the script that follows it. React writes it at the export and
 * never looks into it again. The script is not a child, so that it stays out of the page's payload.
 */
export function Opaque({ children, needs }: { children: ReactNode; needs: Needs }): ReactNode {
  if (typeof window !== "undefined")
    return <div ref={keepGame} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />;
  const scripts = {
    nothing: process.env.WORDHERD_PLAY,
    marks: process.env.WORDHERD_PLAY_WITH_MARKS,
    method: process.env.WORDHERD_PLAY_WITH_METHOD,
  };
  return (
    <div>
      {children}
      <script dangerouslySetInnerHTML={{ __html: scripts[needs] ?? "" }} />
    </div>
  );
}
