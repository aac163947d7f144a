import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useId, useRef } from "react";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { GROUP_ROUTES, GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import type { OutputOf } from "@/lib/protocol/route";
import { queryClient } from "../query/client";
import { refetchThrottled, RETRY_FOREVER } from "../query/live";

type Sheets = OutputOf<typeof GROUP_ROUTES.readSheets>;

/** `events` is how many of the group's events the sheets include. */
type Loaded = Sheets & { events: number };

function withMember(all: Sheets, member: string | undefined, theirs: Sheets): Sheets {
  return {
    locales: [...new Set([...all.locales, ...theirs.locales])],
    sheets: [...all.sheets.filter((sheet) => sheet.member !== member), ...theirs.sheets],
  };
}

/** A group's scores, kept live. A year of a large group is big, so a new result fetches only its member's sheets. */
export function useSheets(id: string, locale: string): Partial<Sheets> {
  /** The member that each event was about, or `undefined` for the whole group. */
  const changedMembers = useRef<(string | undefined)[]>([]);
  // That list belongs to this component, so the cached sheets must too.
  const owner = useId();
  const queryKey = ["sheets", owner, id, locale];

  async function load(): Promise<Loaded> {
    const last = queryClient.getQueryData<Loaded>(queryKey);
    const events = changedMembers.current.length;
    const members = new Set(changedMembers.current.slice(last?.events));
    if (!last || members.has(undefined))
      return { ...(await call(GROUP_ROUTES.readSheets, { id, locale })), events };
    let all: Sheets = last;
    for (const member of members)
      all = withMember(all, member, await call(GROUP_ROUTES.readSheets, { id, locale, member }));
    return { ...all, events };
  }

  const { data, isPlaceholderData } = useQuery(
    { queryKey, queryFn: load, placeholderData: keepPreviousData, ...RETRY_FOREVER },
    queryClient,
  );
  useEffect(
    () =>
      listen(GROUP_TOPIC, (event) => {
        const news = event as GroupNews | undefined;
        if (news && news.group !== id) return;
        changedMembers.current.push(news?.member);
        refetchThrottled(["sheets", owner]);
      }),
    [id, owner],
  );
  return { locales: data?.locales, sheets: isPlaceholderData ? undefined : data?.sheets };
}
