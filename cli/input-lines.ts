import { encodingOf } from "@/lib/text/sniff";

/** The lines of standard input as they arrive, in UTF-8 or, as Windows shells pipe it, UTF-16. */
export async function* inputLines(): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let pending = "";
  let afterReturn = false;
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const [first = "", ...rest] = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    const lines = [pending + first, ...rest];
    pending = lines.pop() ?? "";
    yield* lines;
  }
  if (pending) yield pending;
}
