import { closeSync, openSync, readFileSync, readSync } from "node:fs";

/** One for all requests: a new buffer for each page would keep the garbage collector busy. */
const start = Buffer.alloc(64 * 1024);

/** At least the `<head>` of an HTML file. The bytes are good until the next call. */
export function readHead(file: string): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const bytes = start.subarray(0, readSync(descriptor, start));
    return bytes.includes("</head>") ? bytes : readFileSync(file);
  } finally {
    closeSync(descriptor);
  }
}
