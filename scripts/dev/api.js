// Keeps one port open for the API, and hands its connections to a process that is replaced after each edit.
// A request that comes meanwhile waits for the new process.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { watch } from "./watch.js";

/** @typedef {import("../build/constants.js").Constants} Constants */
/** @typedef {{ child: import("node:child_process").ChildProcess, isReady: Promise<boolean> }} ApiProcess */

const FOLDERS = ["catalog", "cli", "lib", "locales", "server"];
const NOT_STARTED =
  "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe API could not start: see the terminal.\n";

/**
 * @param {Constants} constants
 * @returns {ApiProcess}
 */
function startProcess(constants) {
  const child = fork(inCheckout("scripts", "dev", "api-process.ts"), {
    cwd: CHECKOUT,
    execArgv: ["--import", "tsx"],
    // Never the host's own database, whatever this shell has set.
    env: {
      ...process.env,
      ...constants,
      WORDHERD_ROOT: CHECKOUT,
      WORDHERD_DATA: inCheckout(".dev", "data"),
      DATABASE_URL: "",
    },
  });
  const isReady = new Promise((resolve) => {
    child.once("message", () => resolve(true)).once("exit", () => resolve(false));
  });
  return { child, isReady };
}

/**
 * @param {Constants} constants
 * @returns {Promise<string>} The API's origin.
 */
export async function serveApi(constants) {
  let api = startProcess(constants);

  /** @param {import("node:net").Socket} socket */
  async function handOver(socket) {
    if (api.child.killed || !api.child.connected) api = startProcess(constants);
    const { child, isReady } = api;
    const hasStarted = await isReady;
    if (child.killed) return handOver(socket);
    if (hasStarted) child.send("connection", socket, (error) => error && socket.destroy());
    else socket.resume().end(NOT_STARTED);
  }

  const server = createServer({ pauseOnConnect: true }, (socket) => {
    void handOver(socket.on("error", () => socket.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  void watch(FOLDERS, () => void api.child.kill());
  process.on("exit", () => api.child.kill());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}
