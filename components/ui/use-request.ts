import { useRef, useState } from "react";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";

type Request = {
  isBusy: boolean;
  errorCode?: ApiErrorCode;
  run: (work: () => Promise<unknown>) => Promise<void>;
};

/** Runs a button's request to the server. A tap during the request does nothing. */
export function useRequest(): Request {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Request, "run">>({ isBusy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const errorCode = await work().then(() => undefined, codeOf);
    isRunning.current = false;
    setState({ isBusy: false, errorCode });
  }
  return { ...state, run };
}
