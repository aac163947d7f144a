import { isTooBig } from "@/lib/league/limit";
import type { ChatProblem } from "@/lib/league/read-chat";
import type { ChatOptions, ChatResults } from "@/lib/league/chat-results";

/** Rejects if the worker does not load. Each chat gets a new worker, whose memory is then freed. */
export async function readInWorker(
  chat: string | Blob,
  options: ChatOptions,
): Promise<ChatResults | ChatProblem> {
  if (isTooBig(chat)) return { problem: "too-big" };
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ChatResults | ChatProblem>) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
      worker.postMessage({ chat, options });
    });
  } finally {
    worker.terminate();
  }
}
