// Works around a fault in `npm install -g GIT_URL`. npm clones the repository and runs a second `npm install`
// in the clone, which inherits `--global`. That one sets aside the folder that the first is filling, and puts a
// link to the clone in its place. The clone is then deleted, and with it the whole installation.
import { existsSync, lstatSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import path from "node:path";

/**
 * Puts the folder back, if the package's place under `prefix` has become a link to `clone`.
 * @param {string} prefix
 * @param {string} clone
 * @returns {void}
 */
export function undoGlobalLink(prefix, clone) {
  const modules = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const place = path.join(modules, "wordherd");
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(clone)) return;
  const setAside = readdirSync(modules).find((name) => /^\.wordherd-\w{8}$/.test(name));
  if (!setAside) return;
  unlinkSync(place);
  renameSync(path.join(modules, setAside), place);
}
