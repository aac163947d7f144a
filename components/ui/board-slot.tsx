import type { ReactNode } from "react";
import { createPortal } from "react-dom";

/** Puts its children between the mounted board and its keyboard. */
export function BoardSlot({
  name,
  children,
}: {
  name: "notes" | "hint" | "clue";
  children: ReactNode;
}): ReactNode {
  const slot = document.querySelector(`[data-slot="${name}"]`);
  return slot && createPortal(children, slot);
}
