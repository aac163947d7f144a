import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { DEVICE_ROUTES, type Devices } from "@/lib/protocol/devices";
import { queryClient, refetch } from "../query/client";
import { useAccount } from "../site/use-account";

/** Resolves once the list is current, or has failed to load. */
export function reloadDevices(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["devices"] });
}

/** The player's devices, kept live. Sync's status shows any failure, and the event stream refetches when it is back. */
export function useDevices(): Devices | undefined {
  const { player } = useAccount();
  useEffect(() => listen("devices", () => refetch(["devices"])), []);
  return useQuery({ queryKey: ["devices", player], queryFn: () => call(DEVICE_ROUTES.list, {}) }, queryClient)
    .data;
}
