// `wordherd serve`: the exported site, and the API beside it.
import type { Server } from "node:http";
import { packageRoot } from "@/catalog/root";
import { startListening, parsePort } from "@/server/address";
import { createApp } from "@/server/app";
import { createHttpServer } from "@/server/http";
import { readSite } from "@/server/site";
import { keepHeapSmall } from "./heap";
import type { ApiOptions } from "./start-api";

const DEFAULT_PORT = "3000";
/** How long responses under way may take to finish, once we are told to stop. */
const GRACE_MS = 1000;

/** PID 1, as in a container, ignores every signal that it has no handler for. */
function stopOnSignals(server: Server, closeStreams?: () => void): void {
  const stop = (): void => {
    closeStreams?.();
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

/** Resolves once the server listens; it then runs until SIGTERM or SIGINT. */
export async function serve(
  options: { port?: string; host?: string; static?: boolean } & ApiOptions,
): Promise<void> {
  const port = parsePort(options.port ?? (process.env.PORT || DEFAULT_PORT));
  keepHeapSmall();
  const site = readSite(packageRoot());
  const app = createApp(site);
  const api = options.static ? undefined : await (await import("./start-api")).startApi(site, options);
  if (api) app.route("/", api.app);
  const server = createHttpServer(app).once("close", () => void api?.close());
  const origin = await startListening(server, port, options.host).catch(async (error: unknown) => {
    await api?.close();
    throw error;
  });
  stopOnSignals(server, api?.closeStreams);
  console.log(`Wordherd is at ${origin}${site.basePath}`);
}
