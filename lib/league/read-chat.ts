// Reads the results from a chat in any supported form.
import { decodeFile } from "../text/decode";
import { splitMessages } from "./chat";
import { CHAT_LIMIT, isTooBig } from "./limit";
import type { Message } from "./message";
import { collectResults, type ChatResults } from "./chat-results";
import { parseTelegram } from "./telegram";
import { isHtml, parseHtml } from "./telegram-html";
import { isZip, unzipChats } from "./zip";

/** `today` is the number of today's puzzle. */
export type ChatOptions = { today: number };
export type ChatProblem = {
  problem: "empty" | "too-big" | "cut-off" | "unreadable" | "undecodable" | "no-results";
  /** For an undecodable file, the encoding that was tried. */
  encoding?: string;
};

function* messagesIn(chats: readonly ({ text: string } | { messages: Message[] })[]): Generator<Message> {
  for (const chat of chats) {
    if ("text" in chat) yield* splitMessages(chat.text);
    else
      for (const message of chat.messages)
        yield* message.sender === undefined ? [message] : splitMessages(message.text, message.sender);
  }
}

function readTexts(texts: readonly string[], { today }: ChatOptions): ChatResults | ChatProblem {
  if (texts.length > 0 && texts.every((text) => text.trim() === "")) return { problem: "empty" };
  const chats = [];
  for (const text of texts) {
    const chat = isHtml(text) ? parseHtml(text) : (parseTelegram(text) ?? { text });
    if ("problem" in chat) return chat;
    chats.push(chat);
  }
  const results = collectResults(messagesIn(chats), today);
  const { found, unsureCount, skippedCount, otherGames } = results;
  return found + unsureCount + skippedCount + otherGames.length === 0 ? { problem: "no-results" } : results;
}

/** Reads pasted text, or a file that is text or a zip. */
export async function readChat(
  chat: string | Blob,
  options: ChatOptions,
): Promise<ChatResults | ChatProblem> {
  if (isTooBig(chat)) return { problem: "too-big" };
  if (typeof chat === "string") return readTexts([chat], options);
  const bytes = new Uint8Array(await chat.arrayBuffer());
  const unzipped = isZip(bytes) ? unzipChats(bytes, CHAT_LIMIT) : { files: [bytes] };
  if ("problem" in unzipped) return unzipped;
  const decoded = unzipped.files.map((file) => decodeFile(file));
  const results = readTexts(
    decoded.flatMap((file) => ("text" in file ? file.text : [])),
    options,
  );
  // Beside a chat that was read, a file that does not decode is an attachment.
  const failed = decoded.find((file) => "undecodable" in file);
  return failed && "problem" in results
    ? { problem: "undecodable", encoding: failed.undecodable.toUpperCase() }
    : results;
}
