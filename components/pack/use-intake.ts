import { useMemo, useRef, useState } from "react";
import { isEditOf, LONGEST_TEXT, MOST_MEGABYTES, tableOf, TOO_MANY } from "@/lib/pack/intake";
import type { Choices, List, Table } from "@/lib/pack/intake";
import { readingsOf, type Reading } from "@/lib/text/decode";
import { readListFile } from "@/lib/word-reader/read";
import { withPlainLines } from "@/lib/word-reader/rows";
import type { ReadProblem } from "@/lib/word-reader/types";

type FileChoices = { sheet?: string; encoding?: string };

/** The file that the text came from, with the other ways to read it. */
type Source = FileChoices & { file: File; sheets?: string[]; readings?: Reading[] };

export type WordsField = {
  list: List;
  table: Table;
  source?: Source;
  setList: (list: List) => void;
  setText: (text: string) => void;
  setFile: (file: File, choices?: FileChoices) => void;
  choose: (change: Choices) => void;
};

type Loaded = { source?: Source; list?: List; problem?: ReadProblem };

async function load(file: File, asked: FileChoices): Promise<Loaded> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return { problem: { kind: "too-large", megabytes: MOST_MEGABYTES } };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = await readListFile(bytes, file.name, { ...asked, mostMegabytes: MOST_MEGABYTES });
  const needsEncoding = asked.encoding !== undefined || ("kind" in read && read.kind === "undecodable");
  const source: Source = { file, ...asked, readings: needsEncoding ? readingsOf(bytes) : undefined };
  if ("kind" in read) return { source, problem: read };
  const { text, origin, separator, sheet, sheets } = read;
  const list = { text, choices: { origin, separator } };
  const problem = text.length > LONGEST_TEXT ? TOO_MANY : undefined;
  return { source: { ...source, sheet, sheets }, list: problem ? undefined : list, problem };
}

/** The editor's words, whether typed, pasted, from a file or from a pack. */
export function useIntake(first: () => List): WordsField {
  const [list, keepList] = useState(first);
  const [{ source, problem }, setLoaded] = useState<Loaded>({});
  const changes = useRef(0);
  const table = useMemo(() => {
    const read = tableOf(list);
    return problem ? { ...read, rows: [], problem } : read;
  }, [list, problem]);

  function setList(next: List): void {
    changes.current++;
    keepList(next);
    setLoaded(problem || !isEditOf(list.text, next.text) ? {} : { source });
  }

  function setText(typed: string): void {
    if (typed.length > LONGEST_TEXT) return setLoaded({ problem: TOO_MANY });
    const text = withPlainLines(typed);
    setList({ text, choices: isEditOf(list.text, text) ? list.choices : {} });
  }

  async function setFile(file: File, choices: FileChoices = {}): Promise<void> {
    const turn = ++changes.current;
    const loaded = await load(file, choices).catch((): Loaded => ({ problem: { kind: "damaged" } }));
    if (turn !== changes.current) return;
    // A file that is empty or cannot be read leaves what was typed.
    const isEmpty = loaded.list?.text.trim() === "";
    if (loaded.list && !isEmpty) keepList(loaded.list);
    setLoaded(isEmpty ? { ...loaded, problem: { kind: "only-header", headings: [] } } : loaded);
  }

  return {
    list,
    table,
    source,
    setList,
    setText,
    setFile: (file, choices) => void setFile(file, choices),
    choose: (change) => keepList({ text: list.text, choices: { ...list.choices, ...change } }),
  };
}
