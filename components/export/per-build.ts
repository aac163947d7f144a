// Next.js renders pages in several processes, and asks for the same things for each page of a language.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Next.js empties it at the start of a build. */
const FOLDER = path.join(".next", "per-language");

function oncePerProcess<Value>(make: (code: string) => Value): (code: string) => Value {
  const known = new Map<string, Value>();
  return (code) => {
    const value = known.get(code) ?? make(code);
    known.set(code, value);
    return value;
  };
}

/** Makes each language's value once in a build. The development server makes it anew, so that edits show. */
export function perBuild<Value>(name: string, make: (code: string) => Value): (code: string) => Value {
  const release = process.env.WORDHERD_RELEASE;
  if (!release) return make;
  return oncePerProcess((code) => {
    const file = path.join(FOLDER, `${release}.${name}.${code}.json`);
    if (!existsSync(file)) {
      mkdirSync(FOLDER, { recursive: true });
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(make(code)));
      renameSync(`${file}.${process.pid}`, file);
    }
    return JSON.parse(readFileSync(file, "utf8")) as Value;
  });
}
