// A chat's text as messages. A sender holds until the next line that is, or may be, another message's header.
// Only the start of a line is looked at, so no line costs more than its length.
import { citesAnother, mayBeHeader, proseOf } from "./doubt";
import { labelOf, stampedHeader, type Header, type Shape } from "./header";
import { cleanName, INVISIBLE, isNameLike } from "./name";
import { isStamp } from "./stamp";

/** `clue` is the line that made the sender unclear. Text with neither came before any header. */
export type Message = { sender?: string; clue?: string; text: string };

const HEAD = 240;
/** Most lines of a result, which need no closer look. */
const ROW = /^[🟢🔵⚪🟩🟦⬜]+$/u;
const RESULT = /Wordherd\s/i;

type Line = { at: number; text: string; isIndented: boolean; followsGap: boolean };
/** What a message has held so far. `lead` is its last line, if that is prose after its first words. */
type Progress = { hasBody: boolean; hasResult: boolean; lead: string };

function* linesOf(chat: string): Generator<Line> {
  let followsGap = true;
  for (let at = 0, end = 0; at < chat.length; at = end + 1) {
    end = chat.indexOf("\n", at);
    if (end < 0) end = chat.length;
    const head = chat.slice(at, Math.min(end, at + HEAD)).replace(INVISIBLE, "");
    const text = head.trim();
    if (text !== "") yield { at, text, isIndented: /^\s/.test(head), followsGap };
    followsGap = text === "";
  }
}

/** One "Name:" is as likely a caption. A chat of them begins with one and has another. */
function isLabelled(chat: string): boolean {
  let labels = 0;
  for (const { text } of linesOf(chat)) {
    if (labelOf(text)) labels += text.startsWith(">") ? 2 : 1;
    if (labels !== 1) break;
  }
  return labels > 1;
}

class Splitter {
  private readonly senders = new Set<string>();
  private readonly cleanNames = new Map<string, string>();
  private progress: Progress = { hasBody: false, hasResult: false, lead: "" };
  private above = "";

  constructor(
    private shape: Shape | "export" | undefined,
    private sender: string | undefined,
  ) {}

  /** Who speaks from this line on, if that changes. */
  read(line: Line): Omit<Message, "text"> | undefined {
    if (ROW.test(line.text)) {
      this.progress = { ...this.progress, hasBody: true, lead: "" };
      this.above = line.text;
      return undefined;
    }
    const header = this.headerOf(line);
    const isOwn = header && (header.shape === "dated" || header.shape === (this.shape ?? header.shape));
    const clue = isOwn ? this.begin(header, line) : this.follow(line.text, header !== undefined);
    this.above = line.text;
    if (clue === undefined) return isOwn ? { sender: this.sender } : undefined;
    this.sender = undefined;
    return { clue };
  }

  private headerOf({ text, isIndented, followsGap }: Line): Header | undefined {
    const mayBeLabel = this.shape === "label" && (followsGap || proseOf(this.above) === "");
    return stampedHeader(text, this.above, isIndented) ?? (mayBeLabel ? labelOf(text) : undefined);
  }

  private begin({ shape, sender = "", body }: Header, { text }: Line): string | undefined {
    // Right under a header, "Dinner — today at 7:30" may be the message itself.
    const mayBeBody = shape === "dashed" && this.shape === shape && !this.progress.hasBody;
    this.shape = shape;
    this.sender = this.cleanNames.get(sender) ?? cleanName(sender);
    this.cleanNames.set(sender, this.sender);
    this.senders.add(this.sender);
    this.progress = { hasBody: false, hasResult: false, lead: "" };
    const isNested = stampedHeader(body, "", false)?.shape === "dated";
    const doubt = body === "" ? undefined : this.follow(body, isNested);
    return this.sender === "" || mayBeBody || doubt !== undefined ? text : undefined;
  }

  /** The line, or the one above, if it leaves the sender unclear. */
  private follow(text: string, isForeignHeader: boolean): string | undefined {
    const { hasBody, hasResult, lead } = this.progress;
    const resultAt = text.search(RESULT);
    const before = resultAt < 0 ? text : text.slice(0, resultAt);
    const prose = proseOf(before);
    const isFirst = !hasBody && this.shape !== undefined;
    this.progress = {
      hasBody: true,
      hasResult: hasResult || resultAt >= 0,
      lead: isFirst || resultAt >= 0 ? "" : prose,
    };
    if (isForeignHeader || (resultAt >= 0 && before.startsWith(">"))) return text;

    const isOther = (name: string): boolean => name !== this.sender && this.senders.has(name);
    const mayBeName = (words: string): boolean =>
      words !== "" && (isNameLike(words) || isOther(words) || (hasResult && /^[^\s!?]+$/.test(words)));
    if (prose === "") return resultAt >= 0 && mayBeName(lead) ? lead : undefined;
    // Slack and Discord put a bare time above a further message of the same sender.
    if ((this.shape === "spaced" || this.shape === "dashed") && isStamp(prose)) {
      this.progress.lead = "";
      return mayBeName(lead) ? lead : undefined;
    }
    if (isFirst) return citesAnother(prose, isOther) ? text : undefined;
    return mayBeHeader(prose) || (resultAt >= 0 && mayBeName(prose)) ? text : undefined;
  }
}

/** A message's text includes its header. `sender` is given for one message of an export, which may quote others. */
export function* splitMessages(raw: string, sender?: string): Generator<Message> {
  const chat = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  const shape = sender !== undefined ? "export" : isLabelled(chat) ? "label" : undefined;
  const splitter = new Splitter(shape, sender);
  let speaker: Omit<Message, "text"> = { sender };
  let start = 0;
  for (const line of linesOf(chat)) {
    const next = splitter.read(line);
    if (!next) continue;
    yield { ...speaker, text: chat.slice(start, line.at) };
    [speaker, start] = [next, line.at];
  }
  yield { ...speaker, text: chat.slice(start) };
}
