// npm runs this before it packs the package, for `npm pack` or to install it from git, and a package must come
// built. It also runs it after every install in a checkout, where building can wait until it is needed.
import { realpathSync, rmSync } from "node:fs";
import { ensureCommand } from "./build/command.js";
import { ensureSite } from "./build/site.js";
import { CHECKOUT, inCheckout } from "./setup/checkout.js";
import { fail } from "./setup/failure.js";
import { undoGlobalLink } from "./setup/global-link.js";

const { env } = process;
const isOwnProject = realpathSync(env.npm_config_local_prefix ?? CHECKOUT) === realpathSync(CHECKOUT);

if (!isOwnProject || env.npm_command === "pack" || env.npm_command === "publish") {
  // Leaves the chunks of earlier builds out of the package.
  rmSync(inCheckout("dist"), { recursive: true, force: true });
  await ensureCommand().then(ensureSite).catch(fail);
} else if (env._PACOTE_NO_PREPARE_ && env.npm_config_global_prefix) {
  // The variable marks the install that npm runs in its own clone; a link made by `npm link` must stay.
  undoGlobalLink(env.npm_config_global_prefix, CHECKOUT);
}
