import type { ReactNode } from "react";

const NOTHING = { __html: "" };

/** The place for the offer of the browser's language. `browser/interface/offer.ts` fills it, perhaps before React has come. */
export function OfferSlot(): ReactNode {
  return <div data-offer suppressHydrationWarning dangerouslySetInnerHTML={NOTHING} />;
}
