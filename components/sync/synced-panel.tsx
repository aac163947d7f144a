import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { stopSync } from "@/browser/sync/membership";
import { AskingButton } from "../ui/asking-button";
import { DeviceList } from "./device-list";
import { InvitationCard, type Offer } from "./invitation-card";
import { RecoveryCard } from "./recovery-card";
import { StatusCard } from "./status-card";
import { reloadDevices, useDevices } from "./use-devices";

/** `first` is the invitation that came with turning sync on. */
export function SyncedPanel({ first }: { first?: Offer }): ReactNode {
  const { t } = useTranslation();
  const list = useDevices();
  const [offer, setOffer] = useState(first);
  const [endings, setEndings] = useState(0);
  const listed = useRef<string[]>(undefined);
  useEffect(() => {
    const [before, now] = [listed.current, list?.devices.map(({ id }) => id)];
    listed.current = now;
    // A new device has used the invitation.
    if (before && now?.some((id) => !before.includes(id))) setOffer(undefined);
  }, [list]);
  return (
    <>
      <StatusCard />
      <InvitationCard offer={offer} onOffer={setOffer} />
      {list && (
        <>
          <DeviceList list={list} onChange={reloadDevices} onRecoveryEnded={() => setEndings(endings + 1)} />
          <RecoveryCard list={list} endings={endings} onChange={reloadDevices} />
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
