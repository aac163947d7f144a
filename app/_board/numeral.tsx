import type { ReactNode } from "react";
import { inDigits } from "@/lib/language/formats";
import { useSite } from "@/components/site/site";

export function Numeral({ of }: { of: number }): ReactNode {
  return inDigits(of, useSite().digits);
}
