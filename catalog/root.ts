import { existsSync } from "node:fs";
import path from "node:path";

/** The package's own folder. The `wordherd` launcher sets it; builds and tests run inside it. */
export function packageRoot(): string {
  return process.env.WORDHERD_ROOT ?? process.cwd();
}

/** Whether the site's source is here, as it is in a clone and is not in an installed package. */
export function isCheckout(): boolean {
  return existsSync(path.join(packageRoot(), "next.config.js"));
}

export function localesFolder(): string {
  return path.join(packageRoot(), "locales");
}
