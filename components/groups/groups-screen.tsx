"use client";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rewriteAddress } from "@/browser/site/address";
import { NeedsServer } from "../layout/needs-server";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { invitationIn, pathToGroup } from "./address";
import { GroupView } from "./group-view";
import { JoinForm } from "./join-form";
import { StartForm } from "./start-form";
import { postSoon } from "../site/start-posting";
import { refetchGroups, useGroups } from "./use-groups";
import { useToday } from "./use-today";

/** `isAwaited` is true from joining or starting a group until the list of groups has it. */
type Address = { invitation?: string; group?: string | null; isAwaited?: boolean };

function readAddress(): Address {
  return {
    invitation: invitationIn(location.hash),
    group: new URLSearchParams(location.search).get("group"),
  };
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

  const group = groups?.find(({ id }) => id === address.group) ?? groups?.[0];
  if (address.isAwaited) {
    if (group?.id !== address.group) return <ErrorNote code={errorCode} />;
    setAddress({ group: address.group });
  }
  const knownAs = group?.members.find(({ id }) => id === group.you)?.name;
  const entry = { today, knownAs, onEntered: show };
  const { invitation } = address;
  const start = <StartForm key={ids ?? ""} {...entry} />;
  if (invitation || !group) {
    const mayStart = groups !== undefined || (isNewcomer && !address.group);
    const own = mayStart ? start : <ErrorNote code={errorCode} />;
    return (
      <div className="flex max-w-lg flex-col gap-3">
        {invitation ? <JoinForm key={invitation} invitation={invitation} {...entry} /> : own}
      </div>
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
      <GroupView key={group.id} group={group} today={today} onChange={refetchGroups}>
        {start}
      </GroupView>
    </>
  );
}

export function GroupsScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <PageFrame wide page="groups" title={t("group.title")} lead={t("group.description")}>
      <NeedsServer>
        <Groups />
      </NeedsServer>
    </PageFrame>
  );
}
