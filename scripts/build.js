// `npm run build`: the command into dist/ and the site into out/, each only if its sources changed.
import { ensureCommand } from "./build/command.js";
import { ensureSite } from "./build/site.js";
import { fail } from "./setup/failure.js";

await ensureCommand().then(ensureSite).catch(fail);
console.error("dist/ and out/ are up to date.");
