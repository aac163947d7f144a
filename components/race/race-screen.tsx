"use client";
import { useSyncExternalStore, type ReactNode } from "react";
import { hasApi, outageOf } from "@/browser/api/account";
import type { ExampleWords } from "@/lib/language/example";
import { NeedsServer } from "../layout/needs-server";
import { useAccount } from "../site/use-account";
import { Invited } from "./invited";
import { NewRace } from "./new-race";
import { RaceFrame } from "./race-frame";
import { RunningRace } from "./running-race";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Without the full stop or bracket that a chat may have taken for part of the link. */
function invitationInAddress(): string {
  return /[\w-]+/.exec(location.hash)?.[0] ?? "";
}

export function RaceScreen({ example }: { example: ExampleWords }): ReactNode {
  const invitation = useSyncExternalStore(onHashChange, invitationInAddress, () => "");
  const account = useAccount();
  // A round runs on during an outage, so an invitation keeps trying by itself.
  if (invitation && (hasApi(account) || outageOf(account)))
    return <Invited key={invitation} invitation={invitation} example={example} />;
  return (
    <RaceFrame>
      <NeedsServer>
        <RunningRace />
        <NewRace />
      </NeedsServer>
    </RaceFrame>
  );
}
