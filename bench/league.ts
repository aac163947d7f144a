// Reading a chat export, beside merely decoding it and splitting it into lines.
import { zipSync } from "fflate";
import { makePreview } from "@/lib/league/preview";
import { readChat } from "@/lib/league/read-chat";
import { findSenders } from "@/lib/league/senders";
import { copiedChat, longChat, shared, telegramHtml } from "@/test/chats";
import { interleaved, printTable, timed } from "./figures";

const SIZES = [1, 10];

const repeated = (text: string) => (bytes: number) => text.repeat(bytes / Buffer.byteLength(text));

const CHATS: Record<string, (bytes: number) => string> = {
  WhatsApp: longChat,
  "WhatsApp, zipped": longChat,
  Discord: (bytes) => copiedChat(bytes / 85),
  "one line of near-timestamps": repeated("[1/1/1, 1:1 - "),
  "lines of near-timestamps": repeated(`1:11 ${"1, [1 ".repeat(38)}]\n`),
  "headers without rows": repeated("Wordherd Colors EN 1 1/6 "),
  "lines of unknown headers": repeated("Ben @ 19:05 Wordle 12 3/6\n"),
  "Telegram HTML": (bytes) => `<html>${repeated(telegramHtml("Ada", shared(359, 3)))(bytes)}`,
};

export async function run(): Promise<void> {
  const rows = [["read / line split, ms", ...SIZES.map((size) => `${size} MB`)]];
  for (const [name, make] of Object.entries(CHATS)) {
    const row = [name];
    for (const size of SIZES) {
      const bytes = new TextEncoder().encode(make(size * 2 ** 20));
      const file = new Blob([
        name.endsWith("zipped") ? new Uint8Array(zipSync({ "_chat.txt": bytes })) : bytes,
      ]);
      const times = await interleaved(3, [
        () => timed(() => readChat(file, { today: 359 })),
        () => timed(async () => new TextDecoder().decode(bytes).split("\n")),
      ]);
      row.push(times.map(Math.round).join(" / "));
    }
    rows.push(row);
  }
  printTable(rows);

  const chat = await readChat(copiedChat(50_000), { today: 359 });
  if ("problem" in chat) throw new Error(chat.problem);
  const league = { sheets: [], aliases: [] };
  const [time = 0] = await interleaved(3, [
    () => timed(async () => makePreview(league, findSenders(chat, chat.names ?? []))),
  ]);
  console.log(`A change of the names, in 50,000 messages: ${Math.round(time)} ms`);
}
