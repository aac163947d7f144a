"use client";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi } from "@/browser/api/account";
import { pathTo } from "@/browser/site/paths";
import { rewriteAddress } from "@/browser/site/address";
import { NeedsServer } from "../layout/needs-server";
import { PageFrame, PageTitle } from "../layout/page-frame";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { onDemand } from "../ui/on-demand";
import { invitationIn, isBrowserLink, pathToGroup } from "./address";
import { JoinForm } from "./join-form";
import { QUIET_LINK } from "./quiet-link";
import { StartForm } from "./start-form";
import { postSoon } from "../site/post-soon";
import { refetchGroups, useGroups } from "./use-groups";
import { useToday } from "../site/use-today";

// Somebody who is invited waits for neither.
const GroupView = onDemand(async () => (await import("./group-view")).GroupView);
const DeviceJoinForm = onDemand(async () => (await import("../sync/join-form")).JoinForm);

type Address = {
  invitation?: string;
  browserLink?: string;
  group?: string | null;
  /** True from joining or starting a group until the list of groups has it. */
  isAwaited?: boolean;
  /** If the group disappears after this, the player has left or been removed, and is not told to join it. */
  wasFound?: boolean;
  isStarting?: boolean;
};

function readAddress(): Address {
  return {
    ...(isBrowserLink(location.hash)
      ? { browserLink: location.hash }
      : { invitation: invitationIn(location.hash) }),
    group: new URLSearchParams(location.search).get("group"),
  };
}

/** The page while it shows no group. The chat import needs no server. */
function Intro({ offersChat, children }: { offersChat?: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <div className="flex max-w-lg flex-col gap-3">
      <PageTitle>{t("group.title")}</PageTitle>
      <p className="text-muted -mt-2">{t("group.description")}</p>
      {children}
      {offersChat && (
        <section className="card flex flex-col gap-3">
          <p className="text-muted text-sm">{t("league.description")}</p>
          <a className="button" href={pathTo(locale, "league")}>
            {t("group.importChat")}
          </a>
        </section>
      )}
    </div>
  );
}

function Groups(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const today = useToday();
  const { groups, errorCode } = useGroups(today);
  const [address, setAddress] = useState(readAddress);
  // A first group creates a player, which reloads the list. The form must stay mounted meanwhile to show any error.
  const [isNewcomer] = useState(groups !== undefined);
  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => GroupView.preload(), []);
  // Today's games may have been finished before joining.
  const ids = groups?.map(({ id }) => id).join();
  useEffect(() => void (ids && postSoon()), [ids]);

  // The invitation leaves the address, so that Back and a reload show the group.
  const show = useCallback(
    (id: string) => {
      rewriteAddress(pathToGroup(locale, id));
      setAddress({ group: id, isAwaited: true });
      scrollTo(0, 0);
      refetchGroups();
    },
    [locale],
  );

  const asked = groups?.find(({ id }) => id === address.group);
  const group = asked ?? groups?.[0];
  if (asked && !address.wasFound) setAddress({ ...address, isAwaited: false, wasFound: true });
  if (address.isAwaited && !asked) return <ErrorNote code={errorCode} />;
  const knownAs = group?.members.find(({ id }) => id === group.you)?.name;
  const entry = { today, knownAs, onEntered: show };
  const { invitation, browserLink } = address;
  if (browserLink)
    return (
      <Intro>
        <section className="card">
          <DeviceJoinForm
            keepsDevices
            key={browserLink}
            opened={browserLink}
            onJoined={() => location.replace(location.pathname + location.search)}
          >
            <a className="button" href={pathTo(locale, "groups")}>
              {t("import.cancel")}
            </a>
          </DeviceJoinForm>
        </section>
      </Intro>
    );
  if (invitation)
    return (
      <Intro>
        <JoinForm key={invitation} invitation={invitation} {...entry} />
      </Intro>
    );
  if (groups && address.group && !asked && !address.wasFound)
    return (
      <Intro>
        <p role="status" className="card">
          {t("group.stranger", { button: t("group.otherBrowser") })}
        </p>
        <a className="button" href={pathTo(locale, "groups")}>
          {t(group ? "group.title" : "group.new")}
        </a>
      </Intro>
    );
  if (!group) {
    const mayStart = groups !== undefined || (isNewcomer && !address.group);
    if (!mayStart && !errorCode) return null;
    return (
      <Intro offersChat>
        {mayStart ? <StartForm heading={t("group.new")} {...entry} /> : <ErrorNote code={errorCode} />}
      </Intro>
    );
  }
  return (
    <>
      <ErrorNote code={errorCode} />
      {groups && groups.length > 1 && (
        <div role="group" aria-label={t("group.title")} className="flex flex-wrap gap-2">
          {groups.map(({ id, title }) => (
            <button
              key={id}
              dir="auto"
              aria-pressed={id === group.id}
              className="chip h-9 max-w-full truncate"
              onClick={() => show(id)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      <GroupView key={group.id} group={group} today={today}>
        <button
          data-action="new"
          className={QUIET_LINK}
          onClick={() => setAddress({ ...address, isStarting: true })}
        >
          {t("group.new")}
        </button>
        <a className={QUIET_LINK} href={pathTo(locale, "league")}>
          {t("group.importChat")}
        </a>
      </GroupView>
      {address.isStarting && (
        <Dialog title={t("group.new")} onClose={() => setAddress({ ...address, isStarting: false })}>
          <StartForm {...entry} />
        </Dialog>
      )}
    </>
  );
}

export function GroupsScreen(): ReactNode {
  return (
    <PageFrame wide page="groups">
      {hasApi(useAccount()) ? (
        <Groups />
      ) : (
        <Intro offersChat>
          <NeedsServer />
        </Intro>
      )}
    </PageFrame>
  );
}
