// Remembers the responses that sirv has made. Opening and streaming a file for each request costs several
// times as much as all the rest.
import { statSync } from "node:fs";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import path from "node:path";
import type { Readable } from "node:stream";
import type { SendFile } from "./files";

type Remembered = { headers: OutgoingHttpHeaders; body: Buffer };

const MOST_BYTES = 24 * 2 ** 20;
/** What an entry costs beside its body and key. */
const OVERHEAD = 2000;
const FRESH_MS = 1000;

function record(response: ServerResponse, onWhole: (remembered: Remembered) => void): void {
  response.once("pipe", (file: Readable) => {
    const chunks: Buffer[] = [];
    file.on("data", (chunk: Buffer) => chunks.push(chunk));
    file.once("end", () => {
      const [headers, body] = [response.getHeaders(), Buffer.concat(chunks)];
      if (response.statusCode === 200 && body.length === Number(headers["content-length"]))
        onWhole({ headers, body });
    });
  });
}

export function createMemory(folder: string, sendFile: SendFile): SendFile {
  const responses = new Map<string, Remembered>();
  let bytes = 0;
  let build: number | undefined;
  let checkedAt = -Infinity;

  function forget(): void {
    responses.clear();
    bytes = 0;
  }

  /** A new build writes its record last. */
  function forgetOldBuild(): void {
    if (performance.now() - checkedAt < FRESH_MS) return;
    checkedAt = performance.now();
    const current = statSync(path.join(folder, ".build.json"), { throwIfNoEntry: false })?.mtimeMs;
    if (current !== build) forget();
    build = current;
  }

  return (request, response, pathname, onMissing) => {
    forgetOldBuild();
    const key = `${pathname} ${request.headers["accept-encoding"] ?? ""}`;
    const known = responses.get(key);
    if (!known) {
      record(response, (remembered) => {
        const size = remembered.body.length + key.length + OVERHEAD;
        if (bytes + size > MOST_BYTES) forget();
        if (!responses.has(key)) bytes += size;
        responses.set(key, remembered);
      });
      return sendFile(request, response, pathname, onMissing);
    }
    const isCurrent = request.headers["if-none-match"] === known.headers.etag;
    response.writeHead(isCurrent ? 304 : 200, known.headers).end(isCurrent ? undefined : known.body);
  };
}
