// Telegram's JSON export, of one chat or of a whole account. Another app's list of messages has no senders.
import { parseLooseJson } from "../text/loose-json";
import type { Message } from "./message";

function field(json: unknown, name: string): unknown {
  return typeof json === "object" && json !== null ? (json as Record<string, unknown>)[name] : undefined;
}

const listOf = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);
const stringOf = (json: unknown): string | undefined => (typeof json === "string" ? json : undefined);

/** A text with a link or formatting comes in pieces. */
function textOf(json: unknown): string {
  const pieces = Array.isArray(json) ? json : [json];
  return pieces.map((piece) => stringOf(piece) ?? stringOf(field(piece, "text")) ?? "").join("");
}

/** A forwarded message belongs to its original author. A deleted or hidden account has `null` for a name. */
function messageOf(json: unknown): Message {
  const origin = field(json, "forwarded_from");
  const sender = stringOf(origin === undefined ? field(json, "from") : origin);
  const text = textOf(field(json, "text") ?? field(json, "content"));
  const clue = stringOf(field(json, "sender_name") ?? field(field(json, "author"), "name")) ?? "";
  return sender ? { sender, text } : { clue, text };
}

/** Undefined if the text is not such an export. */
export function parseTelegram(
  text: string,
): { messages: Message[] } | { problem: "cut-off" | "unreadable" } | undefined {
  if (!/\{\s{0,40}\\?["“]/.test(text.slice(0, 500)) || !/["“]messages\\?["”]/.test(text)) return undefined;
  const parsed = parseLooseJson(text);
  if ("problem" in parsed) {
    if (!text.trimStart().startsWith("{")) return undefined;
    return { problem: parsed.problem === "cut-off" ? "cut-off" : "unreadable" };
  }
  const chats = [parsed.json, ...listOf(parsed.json), ...listOf(field(field(parsed.json, "chats"), "list"))];
  const messages = chats
    .flatMap((chat) => listOf(field(chat, "messages")))
    .filter((message) => field(message, "type") !== "service")
    .map(messageOf);
  return messages.length > 0 ? { messages } : undefined;
}
