// `npm start`: `wordherd serve`, in this very process so that signals reach the server.
import { fail } from "./setup/failure.js";
import { ensurePackages } from "./setup/packages.js";

// npm passes a signal to the shell between us, and some shells (dash) die without passing it on.
const parent = process.ppid;
const orphanWatch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(orphanWatch);
  process.kill(process.pid, "SIGTERM");
}, 100).unref();

await ensurePackages().catch(fail);
process.argv.splice(2, 0, "serve");
await import("../cli/wordherd.js");
