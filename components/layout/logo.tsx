import type { ReactNode } from "react";

export function Logo({ href }: { href: string }): ReactNode {
  return (
    <a
      href={href}
      dir="ltr"
      lang="en"
      className="flex min-h-11 items-center text-lg font-bold tracking-tight"
    >
      <span className="bg-bull size-3.5 rounded-full" />
      <span className="border-cow ms-0.5 me-1.5 size-3.5 rounded-full border-[3px]" />
      Wordherd
    </a>
  );
}
