import { useCallback, useEffect, useRef, useState } from "react";
import { outageOf } from "@/browser/api/account";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { Refresher } from "@/browser/groups/refresher";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, GROUP_TOPIC, type Group } from "@/lib/protocol/groups";
import { useAccount } from "../site/use-account";

type Loaded = { subject: string; groups?: Group[]; refusal?: ApiErrorCode };

const NONE: Group[] = [];

/** The player's groups on one day, kept live. While the server is out of reach, the last ones stay. */
export function useGroups(day: number): { groups?: Group[]; refusal?: ApiErrorCode; refresh: () => void } {
  const account = useAccount();
  const { player } = account;
  const subject = `${player} ${day}`;
  const [loaded, setLoaded] = useState<Loaded>();
  const running = useRef<Refresher>(undefined);
  useEffect(() => {
    if (!player) return;
    const refresher = new Refresher(
      async () => setLoaded({ subject, ...(await call(GROUP_ROUTES.listGroups, { day: String(day) })) }),
      (error) =>
        setLoaded((last) => ({ ...(last?.subject === subject && last), subject, refusal: codeOf(error) })),
    );
    running.current = refresher;
    const stopListening = listen(GROUP_TOPIC, refresher.ask);
    refresher.ask();
    return () => {
      stopListening();
      refresher.stop();
    };
  }, [player, day, subject]);
  const refresh = useCallback(() => running.current?.ask(), []);
  const current = loaded?.subject === subject ? loaded : undefined;
  return { groups: player ? current?.groups : NONE, refusal: current?.refusal ?? outageOf(account), refresh };
}
