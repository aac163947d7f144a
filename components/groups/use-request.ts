import { useRef, useState } from "react";
import { codeOf, type RefusalCode } from "@/lib/protocol/failure";

type Request = { isBusy: boolean; refusal?: RefusalCode; run: (request: () => Promise<unknown>) => void };

/** One request at a time, so a double tap is one tap. */
export function useRequest(onDone?: () => void): Request {
  const [state, setState] = useState<Omit<Request, "run">>({ isBusy: false });
  const isRunning = useRef(false);
  async function run(request: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const refusal = await request().then(() => undefined, codeOf);
    isRunning.current = false;
    setState({ isBusy: false, refusal });
    if (!refusal) onDone?.();
  }
  return { ...state, run: (request) => void run(request) };
}
