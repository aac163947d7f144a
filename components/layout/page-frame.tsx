"use client";
import type { ReactNode } from "react";
import { Header } from "./header";
import { SiteDialogs } from "./site-dialogs";

type Props = { page: string; title: string; lead?: string; children: ReactNode };

/** A page that is not a game, and may scroll. */
export function PageFrame({ page, title, lead, children }: Props): ReactNode {
  return (
    <div className="page">
      <Header />
      <main className="mx-auto flex max-w-lg flex-col gap-3 p-3 pb-10">
        <h1 className="text-2xl font-bold tracking-tight">{title}</h1>
        {lead && <p className="text-muted -mt-2">{lead}</p>}
        {children}
      </main>
      <SiteDialogs page={page} />
    </div>
  );
}
