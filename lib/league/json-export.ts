// Exports in JSON: Telegram's, of one chat or a whole account, Slack's, and other apps' lists of messages.
import { parseLooseJson } from "../text/loose-json";
import type { Message } from "./message";

/** Slack's messages give a user's id. `users.json` and the profiles in messages give the names. */
export type UserNames = Map<unknown, string>;

const ESCAPES: Record<string, string> = { "&gt;": ">", "&lt;": "<", "&amp;": "&" };

function field(json: unknown, name: string): unknown {
  return typeof json === "object" && json !== null ? (json as Record<string, unknown>)[name] : undefined;
}

const listOf = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);
const stringOf = (json: unknown): string => (typeof json === "string" ? json : "");
const firstOf = (json: unknown, ...names: string[]): string =>
  names.map((name) => stringOf(field(json, name))).find(Boolean) ?? "";

/** A text with a link or formatting comes in pieces. */
function textOf(json: unknown): string {
  const pieces = Array.isArray(json) ? json : [json];
  return pieces.map((piece) => stringOf(piece) || firstOf(piece, "text")).join("");
}

function slackMessages(json: unknown, users: UserNames): Message[] {
  const message = (sender: string, from: unknown): Message => ({
    sender,
    text: firstOf(from, "text").replace(/&(?:gt|lt|amp);/g, (escape) => ESCAPES[escape] ?? escape),
  });
  const forwards = listOf(field(json, "attachments")).filter((each) => field(each, "is_share"));
  return [
    message(users.get(field(json, "user")) ?? firstOf(json, "username", "user"), json),
    ...forwards.map((each) =>
      message(users.get(field(each, "author_id")) ?? firstOf(each, "author_name"), each),
    ),
  ];
}

/** A forwarded message belongs to its original author. Telegram has `null` for a hidden one. */
export function messagesOf(json: unknown, users: UserNames): Message[] {
  if (field(json, "ts") !== undefined) return slackMessages(json, users);
  if (field(json, "type") === "service") return [];
  const origin = field(json, "forwarded_from");
  const poster = firstOf(json, "from", "sender_name") || firstOf(field(json, "author"), "nickname", "name");
  const text = textOf(field(json, "text") ?? field(json, "content"));
  return [{ sender: origin === undefined ? poster : stringOf(origin), text }];
}

/** The export's entries, whose names it adds to `users`. Undefined if the text is not such an export. */
export function parseJsonExport(
  text: string,
  users: UserNames,
): { entries: unknown[] } | { problem: "cut-off" | "unreadable" } | undefined {
  if (!/\{\s{0,40}\\?["“]/.test(text.slice(0, 500))) return undefined;
  if (!/["“](?:messages|ts|profile|real_name)\\?["”]/.test(text)) return undefined;
  const parsed = parseLooseJson(text);
  if ("problem" in parsed) {
    if (!/^\s*\[?\s*\{/.test(text)) return undefined;
    const isCutOff = parsed.problem === "cut-off" || /^\s*\[/.test(text) !== text.trimEnd().endsWith("]");
    return { problem: isCutOff ? "cut-off" : "unreadable" };
  }
  const chats = [parsed.json, ...listOf(parsed.json), ...listOf(field(field(parsed.json, "chats"), "list"))];
  const entries = chats.flatMap((chat) =>
    field(chat, "messages") ? listOf(field(chat, "messages")) : [chat],
  );
  for (const entry of entries) {
    const id = field(entry, "user") ?? field(entry, "id");
    const profile = field(entry, "user_profile") ?? field(entry, "profile");
    const name = firstOf(profile, "real_name", "display_name", "name") || firstOf(entry, "real_name", "name");
    // users.json has today's name, and a message the name of its time.
    if (id && name && (!users.has(id) || !field(entry, "ts"))) users.set(id, name);
  }
  return { entries };
}
