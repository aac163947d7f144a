// Reaches the files and programs that sources name, and says what to install when one is missing.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { packageRoot } from "@/catalog/root";

/** How to get a source's `package`, as a sentence. */
export function installAdvice(name: string | undefined): string {
  if (name === undefined) return 'Check "sources" in language.json.';
  return `Run: ${name.replace(/^debian:/, "apt-get install ").replace(/^npm:/, "npm install --no-save ")}`;
}

/** The full path of a file that must be there. */
export function locate(file: string, advice: string): string {
  const full = path.resolve(packageRoot(), file);
  if (!existsSync(full)) throw new InputError(`${file} is missing. ${advice}`);
  return full;
}

/** What the program prints. */
export function runProgram(program: string, args: string[], advice: string, input = ""): string {
  const run = spawnSync(program, args, { input, env: process.env, encoding: "utf8", maxBuffer: Infinity });
  if (run.status === 0) return run.stdout;
  const cause = run.stderr?.trim().split("\n").at(-1) || (run.pid ? "no reason given" : "not found");
  throw new InputError(`${program} failed (${cause}). ${advice}`);
}
