// The full licence texts: one copy of each, which `npm run generate` writes and the export takes over.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Language } from "../folder";
import { isCheckout, packageRoot } from "../root";

export const TEXTS_ROUTE = "licenses";

export function textsFolder(): string {
  return path.join(packageRoot(), isCheckout() ? "public" : "out", TEXTS_ROUTE);
}

export function hasText(license: string): boolean {
  return existsSync(path.join(textsFolder(), `${license}.txt`));
}

/** Terms of a source's own, such as `EDICT-LICENSE`. */
export function ownLicenseFiles({ folder }: Language): string[] {
  return readdirSync(folder)
    .filter((file) => /LICEN[CS]E|COPYING/.test(file))
    .sort();
}
