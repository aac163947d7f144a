import { useEffect, useState } from "react";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { Refresher } from "@/browser/groups/refresher";
import { GROUP_ROUTES, GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import type { OutputOf } from "@/lib/protocol/route";

type Sheets = OutputOf<typeof GROUP_ROUTES.readSheets>;

function withMember(all: Sheets, member: string, theirs: Sheets): Sheets {
  return {
    locales: [...new Set([...all.locales, ...theirs.locales])],
    sheets: [...all.sheets.filter((sheet) => sheet.member !== member), ...theirs.sheets],
  };
}

/** A group's scores, kept live. A new result fetches only its member's, since a year of a large group is much. */
export function useSheets(id: string, locale: string): Partial<Sheets> {
  const [loaded, setLoaded] = useState<Sheets & { locale: string }>();
  useEffect(() => {
    let isWanted = true;
    let known: Sheets | undefined;
    /** No member stands for all of them. */
    const stale = new Set<string | undefined>([undefined]);
    async function load(): Promise<void> {
      const members = stale.has(undefined) ? [undefined] : [...stale];
      stale.clear();
      for (const member of members) {
        const answer = await call(GROUP_ROUTES.readSheets, { id, locale, member });
        known = known && member ? withMember(known, member, answer) : answer;
      }
      if (known && isWanted) setLoaded({ ...known, locale });
    }
    const refresher = new Refresher(load, () => stale.add(undefined));
    const stopListening = listen(GROUP_TOPIC, (data) => {
      const news = data as GroupNews | undefined;
      if (news && news.group !== id) return;
      stale.add(news?.member);
      refresher.ask();
    });
    refresher.ask();
    return () => {
      isWanted = false;
      stopListening();
      refresher.stop();
    };
  }, [id, locale]);
  return { locales: loaded?.locales, sheets: loaded?.locale === locale ? loaded.sheets : undefined };
}
