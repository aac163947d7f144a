import { useRef, useState } from "react";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";

type Request = {
  isBusy: boolean;
  refusal?: ApiErrorCode;
  run: (work: () => Promise<unknown>) => Promise<void>;
};

/** What a button asks of the server. A tap while it waits does nothing. */
export function useRequest(): Request {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Request, "run">>({ isBusy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const refusal = await work().then(() => undefined, codeOf);
    isRunning.current = false;
    setState({ isBusy: false, refusal });
  }
  return { ...state, run };
}
