import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { outageOf } from "@/browser/api/account";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, GROUP_TOPIC, type Group } from "@/lib/protocol/groups";
import { queryClient } from "../query/client";
import { refetchThrottled, RETRY_FOREVER } from "../query/live";
import { useAccount } from "../site/use-account";

const NONE: Group[] = [];

export function refetchGroups(): void {
  refetchThrottled(["groups"]);
}

/** The player's groups on one day, kept live. While the server is unreachable, the last ones stay. */
export function useGroups(day: number): { groups?: Group[]; errorCode?: ApiErrorCode } {
  const account = useAccount();
  const { player } = account;
  const { data, failureReason, isFetching } = useQuery(
    {
      queryKey: ["groups", player, day],
      queryFn: () => call(GROUP_ROUTES.listGroups, { day: String(day) }),
      enabled: player !== undefined,
      ...RETRY_FOREVER,
    },
    queryClient,
  );
  useEffect(() => (player ? listen(GROUP_TOPIC, refetchGroups) : undefined), [player]);
  // A new fetch clears `failureReason`, but the message should stay until that fetch has an answer.
  const [failure, setFailure] = useState(failureReason);
  if (failureReason !== failure && (failureReason || !isFetching)) setFailure(failureReason);
  return {
    groups: player ? data?.groups : NONE,
    errorCode: failure ? codeOf(failure) : outageOf(account),
  };
}
