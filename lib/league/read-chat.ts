// Reads the results from a chat in any supported form.
import { decodeFile } from "../text/decode";
import { CHAT_LIMIT, isTooBig } from "./limit";
import type { Message } from "./message";
import { collectResults, type ChatOptions, type ChatResults } from "./chat-results";
import { messagesOf, parseJsonExport, type UserNames } from "./json-export";
import { isHtml, parseHtml } from "./telegram-html";
import { parseWhatsApp } from "./whatsapp";
import { isZip, unzipChats } from "./zip";

export type ChatProblem = {
  problem: "empty" | "too-big" | "cut-off" | "unreadable" | "undecodable" | "no-results";
  /** For an undecodable file, the encoding that was tried. */
  encoding?: string;
};

function readTexts(texts: readonly string[], options: ChatOptions): ChatResults | ChatProblem {
  if (texts.length > 0 && texts.every((text) => text.trim() === "")) return { problem: "empty" };
  const users: UserNames = new Map();
  const chats = [];
  for (const text of texts) {
    const chat = isHtml(text) ? parseHtml(text) : (parseJsonExport(text, users) ?? { text });
    if ("problem" in chat) return chat;
    chats.push(chat);
  }
  const parts = chats.flatMap((chat): Partial<Message>[] => {
    if ("messages" in chat) return chat.messages;
    if ("entries" in chat) return chat.entries.flatMap((entry) => messagesOf(entry, users));
    const text = chat.text.replace(/\r\n?/g, "\n");
    return parseWhatsApp(text) ?? [{ text }];
  });
  const results = collectResults(parts, options);
  const isEmpty = results.otherGames.length === 0 && !results.lines.some((line) => line.results[0]);
  return isEmpty ? { problem: "no-results" } : results;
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
