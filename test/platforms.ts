// Tests that need one system or one database.
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { POSTGRES_URL } from "./database";

const isLinux = process.platform === "linux";
const where = (holds: boolean) => (holds ? test : test.skip);

export const onLinux = where(isLinux);
export const onPostgres = where(Boolean(POSTGRES_URL));
export const onSqlite = where(!POSTGRES_URL);
export const onLinuxSqlite = where(isLinux && !POSTGRES_URL);

/** The files that this process has open. Only Linux lists them. */
export function openFiles(): string[] {
  return readdirSync("/proc/self/fd")
    .map((name) => `/proc/self/fd/${name}`)
    .filter(existsSync)
    .map((link) => readlinkSync(link));
}
