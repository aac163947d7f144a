// Telegram's HTML export. Any other page gives its text, with no senders.
import { Parser } from "htmlparser2";
import type { Message } from "./message";

/** The parser's time grows with the depth, and no export comes near this. */
const DEEPEST = 200;
const BREAKS = new Set(["br", "div", "p", "li", "tr", "td", "h1", "h2", "h3", "h4"]);

type Role = "message" | "forwarded" | "from_name" | "text" | "details" | "hidden";
type Draft = { name: string; origin?: string; text: string; isJoined: boolean };

const ROLES = ["message", "forwarded", "from_name", "text", "details"] as const;

export function isHtml(text: string): boolean {
  return /^\s*<(?:!doctype html|html|head|body|div)\b/i.test(text.slice(0, 500));
}

/** Consecutive messages name their sender once. A forwarded message belongs to its original author. */
function messagesOf(drafts: readonly Draft[]): Message[] {
  let poster = "";
  return drafts.map(({ name, origin, text, isJoined }) => {
    poster = name.trim() || (isJoined ? poster : "");
    const sender = origin?.trim() ?? poster;
    return { sender: sender === "Deleted Account" ? "" : sender, text };
  });
}

export function parseHtml(
  html: string,
): { messages: Message[] } | { text: string } | { problem: "unreadable" } {
  const drafts: Draft[] = [];
  const open: (Role | undefined)[] = [];
  let pageText = "";

  function write(text: string): void {
    if (open.includes("hidden")) return;
    pageText += text;
    const draft = open.includes("message") ? drafts.at(-1) : undefined;
    if (!draft || open.includes("details")) return;
    if (open.includes("text")) draft.text += text;
    else if (open.includes("from_name")) draft[open.includes("forwarded") ? "origin" : "name"] += text;
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      const classes = attributes.class?.split(" ") ?? [];
      const role =
        tag === "script" || tag === "style" ? "hidden" : ROLES.find((each) => classes.includes(each));
      if (open.push(role) > DEEPEST) parser.pause();
      if (role === "message") drafts.push({ name: "", text: "", isJoined: classes.includes("joined") });
      const draft = drafts.at(-1);
      if (role === "forwarded" && draft) draft.origin ??= "";
      if (BREAKS.has(tag)) write("\n");
      if (tag === "img" && attributes.alt) write(attributes.alt);
    },
    ontext: (text) => write(text.replace(/[ \t\r\n]+/g, " ")),
    onclosetag: () => void open.pop(),
  });
  parser.end(html);
  if (open.length >= DEEPEST) return { problem: "unreadable" };
  if (drafts.some(({ name, text }) => name !== "" && text !== "")) return { messages: messagesOf(drafts) };
  return { text: pageText.replace(/^ +/gm, "") };
}
