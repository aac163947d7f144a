// The API of `npm run dev`, run from its sources. Its connections come from api.js.
import type { Socket } from "node:net";
import { Hono } from "hono";
import { startApi } from "@/cli/start-api";
import { createHttpServer } from "@/server/http";

process.on("disconnect", () => process.exit());

const api = await startApi({ basePath: process.env.NEXT_PUBLIC_BASE_PATH ?? "" }, {});
if (!api) process.exit(1);
const server = createHttpServer(new Hono().route("/", api.app));
process.on("message", (_, socket: Socket) => {
  server.emit("connection", socket);
  socket.resume();
});
process.send?.("ready");
