import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

type Props = { href: string; detail: string; children: ReactNode };

/** A link that fills a row of a list. Children are its name, which stands above the detail. */
export function RowLink({ href, detail, children }: Props): ReactNode {
  return (
    <a href={href} className="group flex min-h-14 items-center gap-2 py-1.5">
      <span className="flex min-w-0 flex-1 flex-col">
        <span className="font-semibold underline-offset-2 wrap-anywhere group-hover:underline">
          {children}
        </span>{" "}
        <span className="text-muted text-sm">{detail}</span>
      </span>
      <ChevronRight size={18} className="text-muted shrink-0 rtl:rotate-180" />
    </a>
  );
}
