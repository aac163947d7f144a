import { useMemo, useRef, useState } from "react";
import {
  makeLines,
  MOST_MEGABYTES,
  takeFile,
  takeLines,
  takeText,
  type Intake,
  type Layout,
} from "@/lib/pack/intake";
import type { Clued } from "@/lib/pack/pack";

/** `written` are the lines that the page put into the field. `read` is what it made of `file`, until they are edited. */
type Field = { text: string; layout: Layout; written: string[]; file?: File; read?: Intake };

export type WordsField = {
  text: string;
  layout: Layout;
  intake: Intake;
  hasFile: boolean;
  setText: (text: string) => void;
  setFile: (file: File) => void;
  setLayout: (change: Layout) => void;
};

const NOTHING: Intake = { words: [], unread: [], doubts: [] };
/** A longer text in the field would freeze the page. */
const LONGEST_TEXT = 400_000;

function fieldWith(words: readonly Clued[]): Field {
  const text = makeLines(words);
  return { text, layout: {}, written: text.split("\n").filter(Boolean) };
}

async function readFile(file: File, layout: Layout): Promise<Intake> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return { ...NOTHING, problem: { kind: "too-large", megabytes: MOST_MEGABYTES } };
  try {
    return await takeFile(new Uint8Array(await file.arrayBuffer()), file.name, layout);
  } catch {
    return { ...NOTHING, problem: { kind: "damaged" } };
  }
}

/** The editor's words, whether typed, pasted, from a file or from a pack. */
export function useIntake(first: readonly Clued[]): WordsField {
  const [field, setField] = useState(() => fieldWith(first));
  const changes = useRef(0);
  const intake = useMemo(() => {
    const { text, layout, written, read } = field;
    const lines = new Set(text.split("\n"));
    if (read || !text.trim()) return read ?? NOTHING;
    return written.some((line) => lines.has(line)) ? takeLines(text) : takeText(text, layout);
  }, [field]);

  async function load(file: File, layout: Layout): Promise<void> {
    const turn = ++changes.current;
    const read = await readFile(file, layout);
    // A file with no words leaves what was typed.
    if (turn === changes.current)
      setField((last) => ({ ...(read.words.length > 0 ? fieldWith(read.words) : last), layout, file, read }));
  }

  function setText(text: string): void {
    changes.current++;
    if (text.length > LONGEST_TEXT)
      setField({ ...field, read: { ...NOTHING, problem: { kind: "too-many", most: LONGEST_TEXT } } });
    else setField({ text, written: field.written, layout: field.file || !text ? {} : field.layout });
  }

  function setLayout(change: Layout): void {
    const layout = change.sheet === undefined ? { ...field.layout, ...change } : change;
    if (field.file) void load(field.file, layout);
    else setField({ ...field, layout });
  }

  return {
    text: field.text,
    layout: field.layout,
    intake,
    hasFile: field.file !== undefined,
    setText,
    setFile: (file) => void load(file, {}),
    setLayout,
  };
}
