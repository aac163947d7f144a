import { useCallback, useEffect, useRef, useState } from "react";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { DEVICE_ROUTES, type Devices } from "@/lib/protocol/devices";

/** The player's devices, kept up to date, and the function that asks for them anew. */
export function useDevices(): [Devices | undefined, () => Promise<void>] {
  const [devices, setDevices] = useState<Devices>();
  const asked = useRef(0);
  const refresh = useCallback(() => {
    const turn = ++asked.current;
    return call(DEVICE_ROUTES.list, {}).then(
      (answer) => void (turn === asked.current && setDevices(answer)),
      // The status says why, and the stream asks again when it is back.
      () => {},
    );
  }, []);
  useEffect(() => {
    void refresh();
    return listen("devices", () => void refresh());
  }, [refresh]);
  return [devices, refresh];
}
