import type { ReactNode } from "react";
import { pathTo } from "@/browser/site/paths";
import { joinFragment } from "@/lib/protocol/device-code";
import { useSite } from "../site/site";
import { LinkOffer } from "../ui/link-offer";

type Props = { secret: string; hook: "data-link" | "data-recovery" };

export function JoinLink({ secret, hook }: Props): ReactNode {
  const link = location.origin + pathTo(useSite().locale, "sync") + joinFragment(secret);
  return (
    <div {...{ [hook]: link }} className="flex flex-col gap-3">
      <LinkOffer link={link} />
    </div>
  );
}
