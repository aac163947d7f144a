// Serves what a page needs under `/_dev/`: the board's script, and the age of the last edit that calls for a reload.
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { context } from "esbuild";
import { Hono } from "hono";
import { playOptions } from "../build/play.js";
import { watch } from "./watch.js";

/** @typedef {{ ageMs: number, errors: string }} LastEdit */

/** Next.js updates other components in place. These also shape the board, or markup that React leaves alone. */
const FOLDERS = ["app", "browser", "components/export", "components/layout", "lib", "locales"];

/**
 * @param {import("../build/constants.js").Constants} constants
 * @returns {Promise<string>} The server's origin.
 */
export async function servePageFiles(constants) {
  // One bundle, with what any language needs.
  const bundler = await context({ ...playOptions(constants), sourcemap: "inline" });
  const bundle = () =>
    bundler.rebuild().then(
      ({ outputFiles }) => ({ script: outputFiles?.[0]?.text ?? "", errors: "" }),
      (/** @type {Error} */ error) => ({ script: "", errors: error.message }),
    );
  let [board, editedAt] = [bundle(), performance.now()];
  void watch(FOLDERS, () => {
    [board, editedAt] = [bundle(), performance.now()];
  });

  const app = new Hono()
    .get("/board.js", async ({ body }) =>
      body((await board).script, 200, {
        "Content-Type": "text/javascript; charset=utf-8",
        "Cache-Control": "no-store",
      }),
    )
    .get("/last-edit", async ({ json }) => {
      const { errors } = await board;
      return json(/** @satisfies {LastEdit} */ ({ ageMs: performance.now() - editedAt, errors }));
    });
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}
