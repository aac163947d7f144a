"use client";
import type { ReactNode } from "react";
import { Header } from "./header";

type Props = { page: string; title: string; lead?: string; children: ReactNode };

/** A page that is not a game, and may scroll. */
export function PageFrame({ page, title, lead, children }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-lg">
      <Header page={page} />
      <main className="flex flex-col gap-3 p-3 pb-10">
        <h1 className="text-2xl font-bold tracking-tight">{title}</h1>
        {lead && <p className="text-muted -mt-2">{lead}</p>}
        {children}
      </main>
    </div>
  );
}
