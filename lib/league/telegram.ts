// Telegram's JSON export, of one chat or of a whole account.
import { parseLooseJson } from "../text/loose-json";
import type { Message } from "./chat";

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

/** Nothing if the text is not such an export. */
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
    .filter((message) => field(message, "from") !== undefined)
    .map((message) => ({ sender: stringOf(field(message, "from")), text: textOf(field(message, "text")) }));
  return messages.length > 0 ? { messages } : undefined;
}
