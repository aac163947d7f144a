import type { ReactNode } from "react";
import { ErrorNote } from "../ui/error-note";
import { useAccount } from "./use-account";

/** Wraps a form that would create a player. A server that takes no new players shows a note instead. */
export function UnlessClosed({ children }: { children: ReactNode }): ReactNode {
  const { closed, player } = useAccount();
  return closed && !player ? <ErrorNote code="closed" /> : children;
}
