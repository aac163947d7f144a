// The bytes of a file that a person wrote. `errorOf` makes the error, which names the file.
import { decodeFile } from "@/lib/text/decode";

type ErrorOf = (problem: string) => Error;

export function textIn(bytes: Uint8Array, errorOf: ErrorOf): string {
  const decoded = decodeFile(bytes);
  if ("undecodable" in decoded) throw errorOf("save the file as UTF-8");
  return decoded.text;
}

export function jsonIn(text: string, errorOf: ErrorOf): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw errorOf(`not valid JSON (${(error as Error).message})`);
  }
}
