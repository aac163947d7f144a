// Reads one chat off the main thread.
import type { ChatOptions } from "@/lib/league/chat-results";
import { readChat } from "@/lib/league/read-chat";

addEventListener("message", ({ data }: MessageEvent<{ chat: string | Blob; options: ChatOptions }>) => {
  readChat(data.chat, data.options).then(
    (reading) => postMessage(reading),
    // The file was moved or changed after it was chosen.
    () => postMessage({ problem: "unreadable" }),
  );
});
