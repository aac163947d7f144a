// Runs programs for the checks the way that a person's terminal would.
import { execFileSync, type ExecFileSyncOptions } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export type Command = readonly [program: string, ...args: string[]];

/** What `npm run` adds about this checkout, and our own settings: either could hide a fault. */
const HIDDEN_VARIABLES =
  /^(npm_(?!config_)|npm_config_(local_prefix|global_prefix|prefix)$|(INIT_CWD|NODE_ENV|WORDHERD_\w+|DATABASE_URL|E2E_URL|PORT|SITE_URL|BASE_PATH|LOCALES)$)/;

/** The machine's environment, with npm's own configuration kept so that packages can be fetched. */
export function plainEnv(extra: Record<string, string> = {}): NodeJS.ProcessEnv {
  const PATH = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join("node_modules", ".bin")))
    .join(path.delimiter);
  const kept = Object.entries(process.env).filter(([name]) => !HIDDEN_VARIABLES.test(name));
  return Object.fromEntries([...kept, ["PATH", PATH], ...Object.entries(extra)]) as NodeJS.ProcessEnv;
}

/** Shows the program's output, and throws if it fails. */
export function execute([program, ...args]: Command, options: ExecFileSyncOptions): void {
  execFileSync(program, args, { env: plainEnv(), stdio: ["ignore", "inherit", "inherit"], ...options });
}

const scratchFolders: string[] = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, removed on exit. */
export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "wordherd-"));
  scratchFolders.push(folder);
  return folder;
}
