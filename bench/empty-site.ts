import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compress } from "@/scripts/build/compress.js";
import { finishPages } from "@/scripts/build/pages/finish.js";
import { startSite, type Server } from "./site";

const ROOT = path.resolve("bench/empty-page");

/** Builds the empty Next.js page, and serves it the way that the site is served. */
export async function startEmptySite(): Promise<Server> {
  const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" } as const;
  execFileSync(process.execPath, ["node_modules/next/dist/bin/next", "build", ROOT], { env, stdio: "pipe" });
  // Next.js's stock error pages have markup that the site's pages never do.
  for (const name of ["404", "404.html", "_not-found"])
    rmSync(path.join(ROOT, "out", name), { recursive: true });
  finishPages(path.join(ROOT, "out"), "");
  await compress(path.join(ROOT, "out"));
  writeFileSync(path.join(ROOT, "out/.build.json"), '{"basePath":""}');
  return startSite(ROOT);
}
