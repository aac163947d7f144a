"use client";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rewriteAddress } from "@/browser/site/address";
import { refreshAccountInAllTabs } from "@/browser/api/account";
import { accountSnapshot } from "@/browser/api/account-snapshot";
import { removeShortLinks, shortLinks } from "@/browser/pack/short-links";
import { deleteFromServer, startSync } from "@/browser/sync/membership";
import type { StringKey } from "@/lib/text/translate";
import { NeedsServer } from "../layout/needs-server";
import { PageFrame } from "../layout/page-frame";
import { UnlessClosed } from "../site/unless-closed";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { ErrorNote } from "../ui/error-note";
import { AskingButton } from "../ui/asking-button";
import { requestInvitation, type TimedInvitation } from "./invitation-card";
import { JoinForm } from "./join-form";
import { SyncedPanel } from "./synced-panel";
import { useRequest } from "../ui/use-request";

function StartCard({ onStart }: { onStart: (invitation: TimedInvitation) => void }): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  async function start(): Promise<void> {
    onStart(await requestInvitation(startSync));
    await refreshAccountInAllTabs();
  }
  return (
    <section className="card flex flex-col gap-3">
      <p>{t("sync.leaves")}</p>
      <button
        data-action="start"
        className="button button-main"
        aria-disabled={isBusy}
        onClick={() => run(start)}
      >
        {t("sync.start")}
      </button>
      <ErrorNote code={errorCode} />
    </section>
  );
}

function SyncPanels(): ReactNode {
  const { t } = useTranslation();
  const { player, device, sync, lost: lostDevice } = useAccount();
  const lost = useDeviceValue(accountSnapshot)?.lostSync ?? lostDevice;
  const hasLinks = useDeviceValue(shortLinks) !== undefined;
  const [opened, setOpened] = useState(() => location.hash);
  const [first, setFirst] = useState<TimedInvitation>();
  const [notice, setNotice] = useState<StringKey>();
  useEffect(() => {
    const follow = (): void => setOpened(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function closeLink(said?: StringKey): void {
    rewriteAddress(location.pathname);
    setOpened("");
    setFirst(undefined);
    setNotice(said);
  }
  const onJoined = (isNew: boolean): void => closeLink(isNew ? undefined : "sync.already");
  if (opened)
    return (
      <section className="card">
        <JoinForm key={opened} opened={opened} onJoined={onJoined}>
          <button type="button" className="button" onClick={() => closeLink()}>
            {t("import.cancel")}
          </button>
        </JoinForm>
      </section>
    );
  const said: StringKey | undefined = lost ? `sync.${lost}` : notice;
  return (
    <>
      <p role="status" data-lost={lost} className="bg-key rounded-xl px-3 py-2 font-medium empty:sr-only">
        {said && t(said)}
      </p>
      {sync ? (
        <>
          <SyncedPanel key={device} first={first} />
          <details key={`join ${device}`} className="card py-1">
            <summary className="py-2.5 font-semibold">{t("sync.code")}</summary>
            <div className="pb-3">
              <JoinForm onJoined={onJoined} />
            </div>
          </details>
        </>
      ) : (
        <>
          <UnlessClosed>
            <StartCard onStart={(invitation) => (setFirst(invitation), setNotice(undefined))} />
          </UnlessClosed>
          <section className="card">
            <JoinForm onJoined={onJoined} />
          </section>
        </>
      )}
      {player && (
        <AskingButton
          label={t("sync.delete")}
          question={hasLinks ? `${t("sync.deleteAsk")} ${t("api.linksEnd")}` : t("sync.deleteAsk")}
          className="link text-muted min-h-11 self-center text-sm"
          work={() =>
            removeShortLinks()
              .then(deleteFromServer)
              .then(() => setNotice("sync.deleted"))
          }
        />
      )}
    </>
  );
}

export function SyncScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <PageFrame page="sync" title={t("sync.title")} lead={t("sync.description")}>
      <NeedsServer>
        <SyncPanels />
      </NeedsServer>
    </PageFrame>
  );
}
