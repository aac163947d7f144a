// WhatsApp's export, and others that start each message with a date, a time and "Name:".
import type { Message } from "./message";
import { INVISIBLE } from "./name";
import { DATED, leadingStamp, TIME } from "./stamp";

const LINE_WITH_DIGIT = /^[^\n\p{Nd}]{0,60}\p{Nd}[^\n]{0,240}/gmu;
const SENDER = /^(.+?)(?: in reply to .*?)?(?::(?:\s+|$)|：)/;
const MARKED_END = /[\]–-]\s*$/;

/** Undefined if the text is not such an export. */
export function parseWhatsApp(raw: string): Message[] | undefined {
  const chat = raw.replace(INVISIBLE, "");
  const starts: { at: number; body: number; sender: string }[] = [];
  let [otherTimes, timesBefore, hasMarks] = [0, 0, false];
  for (const { 0: line, index: at } of chat.matchAll(LINE_WITH_DIGIT)) {
    const indent = line.search(/[^\s"]/);
    const stamp = leadingStamp(line.slice(indent));
    // Where stamps end in a dash or a bracket, a date without one is part of a message.
    if (!DATED.test(stamp) || (hasMarks && !MARKED_END.test(stamp))) {
      if (TIME.test(line)) otherTimes++;
      continue;
    }
    if (starts.length === 0) [timesBefore, hasMarks] = [otherTimes, MARKED_END.test(stamp)];
    const rest = line.slice(indent + stamp.length);
    const [label = "", sender = ""] = SENDER.exec(rest) ?? [];
    const isPasted = DATED.test(leadingStamp(rest.slice(label.length)));
    starts.push({ at, body: at + indent + stamp.length + label.length, sender: isPasted ? "" : sender });
  }
  const named = starts.filter(({ sender }) => sender !== "").length;
  if (named === 0 || (timesBefore > 0 && named <= otherTimes)) return undefined;
  return [{ at: 0, body: 0, sender: "" }, ...starts].map(({ body, sender }, index) => ({
    sender,
    text: chat.slice(body, starts[index]?.at),
  }));
}
