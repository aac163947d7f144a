#!/usr/bin/env node
// Starts the bundled command. An installed package comes built; a checkout is brought up to date first.
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const packageFolder = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
process.env.WORDHERD_ROOT ||= packageFolder;

if (existsSync(path.join(packageFolder, "next.config.js"))) {
  const { fail } = await import("../scripts/setup/failure.js");
  const { ensureCommand } = await import("../scripts/build/command.js");
  await ensureCommand().catch(fail);

  const [command, ...args] = process.argv.slice(2);
  const wantsHelp = args.includes("--help") || args.includes("-h");
  if (command === "serve" && !wantsHelp && path.resolve(process.env.WORDHERD_ROOT) === packageFolder) {
    const { ensureSite } = await import("../scripts/build/site.js");
    await ensureSite({ keepSettings: true }).catch(fail);
  }
}

// By URL, so that the type checker does not look for a file that only a build makes.
await import(new URL("../dist/main.js", import.meta.url).href);
