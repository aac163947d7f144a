import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/catalog/input-error";

/** An export on disk. The base path is empty or like `/games/words`, and is fixed by the build. */
export type ExportedSite = { folder: string; basePath: string };

export function readSite(root: string): ExportedSite {
  const folder = path.resolve(root, "out");
  const record = path.join(folder, ".build.json");
  if (!existsSync(record))
    throw new InputError(`There is no built site in ${folder}. Make one with "npm run build" in a checkout.`);
  const { basePath } = JSON.parse(readFileSync(record, "utf8")) as Pick<ExportedSite, "basePath">;
  return { folder, basePath };
}
