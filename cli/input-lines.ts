import { InputError } from "@/catalog/input-error";
import { decodeFile, markedEncoding } from "@/lib/text/decode";

function linesOf(bytes: Uint8Array): string[] {
  const decoded = decodeFile(bytes);
  if ("undecodable" in decoded)
    throw new InputError(`The input is not ${decoded.undecodable} text. Save it as UTF-8.`);
  return decoded.text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
}

/** The lines of standard input as they arrive. UTF-16, as Windows shells pipe it, is read to its end first. */
export async function* inputLines(): AsyncGenerator<string, void> {
  let pending = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    pending = Buffer.concat([pending, chunk]);
    const end = markedEncoding(pending)?.startsWith("utf-16") ? 0 : pending.lastIndexOf("\n") + 1;
    if (end > 0) yield* linesOf(pending.subarray(0, end));
    pending = pending.subarray(end);
  }
  if (pending.length > 0) yield* linesOf(pending);
}
