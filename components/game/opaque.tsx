"use client";
import type { ReactNode } from "react";
import { running } from "@/browser/play/running";

/** If React ever draws the page anew, the running game moves into the new element. */
function keepGame(element: HTMLDivElement | null): void {
  if (element && running.root && !element.contains(running.root)) element.append(running.root);
}

/**
 * Markup that is exported, and then belongs to the script that follows it. React writes it at the export and
 * never looks into it again. The script is not a child, so that it stays out of the page's payload.
 */
export function Opaque({ children, withMarks }: { children: ReactNode; withMarks: boolean }): ReactNode {
  if (typeof window !== "undefined")
    return <div ref={keepGame} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />;
  return (
    <div>
      {children}
      <script
        dangerouslySetInnerHTML={{
          __html: (withMarks ? process.env.WORDHERD_PLAY_WITH_MARKS : process.env.WORDHERD_PLAY) ?? "",
        }}
      />
    </div>
  );
}
