// `wordherd backup` and `wordherd restore`.
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { readBackup, writeBackup } from "@/server/upkeep/backup";
import { withDatabase, withStoredData } from "./database";

type Options = { data?: string; force?: boolean };

export function backUp(file: string, { data, force }: Options): Promise<void> {
  if (existsSync(file) && !force) throw new InputError(`${file} exists. Add --force to replace it.`);
  if (!existsSync(path.dirname(file))) throw new InputError(`There is no folder ${path.dirname(file)}.`);
  return withStoredData(data, async ({ db }) => {
    console.error(`Wrote ${await writeBackup(db, file)} rows to ${file}.`);
  });
}

export function restore(file: string, { data, force = false }: Options): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${file}.`);
  return withDatabase(data, async (database) => {
    const { rows, deleted } = await readBackup(file, database, force);
    console.error(`Restored ${rows} rows. Every group has a new invitation.`);
    if (deleted > 0) console.error(`Left out, as deleted since the backup: ${deleted}.`);
  });
}
