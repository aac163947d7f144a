// `npm start`: `wordherd serve`, in this same process so that signals reach the server.
import { fail } from "./setup/failure.js";
import { ensurePackages } from "./setup/packages.js";
import { stopWithParent } from "./setup/parent.js";

stopWithParent();
await ensurePackages().catch(fail);
process.argv.splice(2, 0, "serve");
await import("../cli/wordherd.js");
