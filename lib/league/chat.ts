// A chat's text as messages. A sender holds until the next line that is, or may be, another message's header.
// Only the start of a line is looked at, so no line costs more than its length.
import { demoteCaptions } from "./captions";
import {
  citesAnother,
  isFewWords,
  mayBeHeader,
  mayBeAppointment,
  mayBeStamped,
  proseOf,
} from "./ambiguous-lines";
import { labelOf, stampedHeader, type MessageHeader, type Shape } from "./header";
import type { Message } from "./message";
import { cleanName, INVISIBLE } from "./name";
import { isStamp } from "./stamp";
import { RESULT_START } from "../share/parse-share";

const HEAD = 240;
/** Most lines of a result, which need no closer look. */
const ROW = /^[🟢🔵⚪🟩🟦⬜]+$/u;

type Line = { at: number; text: string; isIndented: boolean; followsGap: boolean };
/** What a message has held so far. `suspect` is its last line, after its first words, that may be a name. */
type MessageSoFar = { hasBody: boolean; suspect: string };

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

/** A single "Name:" may be a caption. A chat in this format starts with one and has at least one more. */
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
  private progress: MessageSoFar = { hasBody: false, suspect: "" };
  private above = "";
  private lastStamp: string | undefined;

  constructor(
    private shape: Shape | "export" | undefined,
    private sender: string | undefined,
  ) {}

  /** Who speaks from this line on, if that changes. */
  read(line: Line): Omit<Message, "text"> | undefined {
    if (ROW.test(line.text)) {
      this.progress.hasBody = true;
      this.above = line.text;
      return undefined;
    }
    const header = this.headerOf(line);
    const isOwn = header && this.isOwn(header, line);
    const clue = isOwn ? this.begin(header, line) : this.follow(line.text, header !== undefined, line);
    this.above = line.text;
    if (clue === undefined) return isOwn ? { sender: this.sender } : undefined;
    this.sender = undefined;
    return { clue };
  }

  private readonly isOther = (name: string): boolean => name !== this.sender && this.senders.has(name);

  private headerOf({ text, isIndented, followsGap }: Line): MessageHeader | undefined {
    const mayBeLabel = this.shape === "label" && (followsGap || proseOf(this.above) === "");
    return stampedHeader(text, this.above, isIndented) ?? (mayBeLabel ? labelOf(text) : undefined);
  }

  private isOwn({ shape, sender = "", looseStamp }: MessageHeader, { followsGap }: Line): boolean {
    if (shape === "dated" || this.shape === undefined) return true;
    if (shape !== this.shape) return false;
    if (looseStamp === undefined || this.senders.has(cleanName(sender))) return true;
    const followsProse = proseOf(this.above) !== "";
    return !mayBeAppointment(looseStamp, { lastStamp: this.lastStamp, followsProse, followsGap });
  }

  private begin({ shape, sender = "", body, looseStamp }: MessageHeader, { text }: Line): string | undefined {
    // Right under a header, "Dinner — today at 7:30" may be the message itself.
    const mayBeBody = (shape === "dashed" || looseStamp) && this.shape === shape && !this.progress.hasBody;
    this.shape = shape;
    this.sender = this.cleanNames.get(sender);
    if (this.sender === undefined) this.cleanNames.set(sender, (this.sender = cleanName(sender)));
    if (!mayBeBody) {
      this.senders.add(this.sender);
      this.lastStamp = looseStamp;
    }
    this.progress = { hasBody: false, suspect: "" };
    const isNested = stampedHeader(body, "", false)?.shape === "dated";
    const clue = body === "" ? undefined : this.follow(body, isNested);
    return this.sender === "" || mayBeBody || clue !== undefined ? text : undefined;
  }

  /**
   * Returns the text, or an earlier line, if it makes the sender unclear. `line` is omitted for text on a header's
   * own line.
   */
  private follow(text: string, isForeignHeader: boolean, line?: Line): string | undefined {
    const { progress } = this;
    const isFirst = !progress.hasBody && this.shape !== undefined && !line?.followsGap;
    const resultAt = text.search(RESULT_START);
    const before = resultAt < 0 ? text : text.slice(0, resultAt);
    const prose = proseOf(before);
    progress.hasBody = true;
    if (isForeignHeader || (resultAt >= 0 && /^[>“「↪↩]/.test(before))) return text;

    // Slack and Discord put a bare time above a further message of the same sender.
    if ((this.shape === "spaced" || this.shape === "dashed") && isStamp(prose)) return this.takeName();
    if (prose !== "" && isFirst) {
      // A quoted reply has its author and time right under the header.
      if (citesAnother(prose, this.isOther) || (line && mayBeStamped(prose))) return text;
    } else if (prose !== "") {
      if (mayBeHeader(prose)) return text;
      if (isFewWords(prose) || this.isOther(prose)) progress.suspect = prose;
    }
    return resultAt < 0 ? undefined : this.takeName();
  }

  private takeName(): string | undefined {
    const name = this.progress.suspect;
    this.progress.suspect = "";
    return name || undefined;
  }
}

function* split(chat: string, shape: Shape | "export" | undefined, sender?: string): Generator<Message> {
  const splitter = new Splitter(shape, sender);
  let speaker: Omit<Message, "text"> = { sender };
  let start = 0;
  for (const line of linesOf(chat)) {
    const next = splitter.read(line);
    if (!next) continue;
    yield { sender: speaker.sender, clue: speaker.clue, text: chat.slice(start, line.at) };
    speaker = next;
    start = line.at;
  }
  yield { ...speaker, text: chat.slice(start) };
}

/** A message's text includes its header. `sender` is given for one message of an export, which may quote others. */
export function splitMessages(raw: string, sender?: string): Iterable<Message> {
  const chat = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  if (sender !== undefined) return split(chat, "export", sender);
  return isLabelled(chat) ? demoteCaptions([...split(chat, "label")]) : split(chat, undefined);
}
