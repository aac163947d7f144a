import type { ReactNode } from "react";
import { Mascot } from "../layout/mascot";

/** What the coach says, and the buttons under it. */
export function CoachCard({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="bg-meadow mx-3 mt-3 flex items-start gap-3 rounded-2xl p-3 [--spacing:4px] forced-colors:border">
      <Mascot className="bg-card size-10 shrink-0 rounded-lg p-0.5" />
      <div className="flex min-w-0 flex-1 flex-col gap-3 leading-snug wrap-anywhere">
        {children}
        {actions && <div className="flex flex-wrap gap-2 *:grow">{actions}</div>}
      </div>
    </div>
  );
}
