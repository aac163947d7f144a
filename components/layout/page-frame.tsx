"use client";
import type { ReactNode } from "react";
import { LossNotice } from "../site/loss-notice";
import { Header } from "./header";
import { OfferSlot } from "./offer-slot";
import { SiteDialogs } from "./site-dialogs";

export function PageTitle({ children }: { children: ReactNode }): ReactNode {
  return (
    <h1 className="min-w-0 text-[min(1.625rem,10vw)] leading-tight font-bold tracking-tight">{children}</h1>
  );
}

/** Without a `title`, the children have a `PageTitle` of their own. */
type Props = { page: string; title?: string; lead?: string; wide?: boolean; children: ReactNode };

/** A page that is not a game, and may scroll. Its spacing is in pixels, so that it does not grow with enlarged text. */
export function PageFrame({ page, title, lead, wide, children }: Props): ReactNode {
  return (
    <div className="page">
      <Header />
      <main
        className={`mx-auto flex max-w-lg flex-col gap-3 p-3 pb-10 break-words [--spacing:4px] md:pt-6 ${wide ? "md:max-w-6xl md:px-6" : ""}`}
      >
        <OfferSlot />
        {title && <PageTitle>{title}</PageTitle>}
        {lead && <p className="text-muted -mt-2">{lead}</p>}
        <LossNotice page={page} />
        {children}
      </main>
      <SiteDialogs page={page} />
    </div>
  );
}
