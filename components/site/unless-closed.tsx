import type { ReactNode } from "react";
import { RefusalNote } from "../ui/refusal-note";
import { useAccount } from "./use-account";

/** For a form that makes a player of somebody who is none. */
export function UnlessClosed({ children }: { children: ReactNode }): ReactNode {
  const { closed, player } = useAccount();
  return closed && !player ? <RefusalNote code="closed" /> : children;
}
