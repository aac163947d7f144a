import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { stopSync } from "@/browser/sync/membership";
import { AskingButton } from "../ui/asking-button";
import { DeviceList } from "./device-list";
import { InvitationCard, type TimedInvitation } from "./invitation-card";
import { RecoveryCard } from "./recovery-card";
import { StatusCard } from "./status-card";
import { useDevices } from "./use-devices";

/** `first` is the invitation that came with turning sync on. */
export function SyncedPanel({ first }: { first?: TimedInvitation }): ReactNode {
  const { t } = useTranslation();
  const list = useDevices();
  const [invitation, setInvitation] = useState(first);
  const [endedLinks, setEndedLinks] = useState(0);
  const listed = useRef<string[]>(undefined);
  useEffect(() => {
    const [before, now] = [listed.current, list?.devices.map(({ id }) => id)];
    listed.current = now;
    // A new device has used the invitation.
    if (before && now?.some((id) => !before.includes(id))) setInvitation(undefined);
  }, [list]);
  return (
    <>
      <StatusCard />
      <InvitationCard invitation={invitation} onInvitation={setInvitation} />
      {list && (
        <>
          <DeviceList list={list} onRecoveryEnded={() => setEndedLinks(endedLinks + 1)} />
          <RecoveryCard list={list} endedLinks={endedLinks} />
          <AskingButton
            label={t("sync.stop")}
            question={t(list.devices.length > 1 || list.hasRecovery ? "sync.stopAsk" : "sync.stopLast")}
            className="button"
            work={stopSync}
          />
        </>
      )}
    </>
  );
}
