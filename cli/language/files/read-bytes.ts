// A file that the user names.
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "@/catalog/input-error";
import { isEncoding } from "@/lib/text/decode";
import { MOST_FILE_MEGABYTES } from "@/lib/word-reader/types";

export function readBytes(file: string): Buffer {
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a file.`);
  if (stats.size > MOST_FILE_MEGABYTES * 2 ** 20)
    throw new InputError(`${file}: the file is over ${MOST_FILE_MEGABYTES} MB.`);
  return readFileSync(file);
}

export function checkEncoding(file: string, encoding: string | undefined, prefix = "--"): void {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new InputError(
      `${file}: "${encoding}" is not an encoding. Name one, as in ${prefix}encoding windows-1252.`,
    );
}
