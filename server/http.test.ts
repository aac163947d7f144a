import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { onLinux, openFiles } from "@/test/platforms";
import { scratchFolder } from "@/test/scratch-folder";
import { startListening } from "./address";
import { createApp } from "./app";
import { createHttpServer } from "./http";

const folder = scratchFolder();
const server = createHttpServer(createApp({ folder, basePath: "" }));
let port: number;

beforeAll(async () => {
  writeFileSync(path.join(folder, "large.txt"), "word\n".repeat(1_000_000));
  for (const name of ["one", "two"]) writeFileSync(path.join(folder, `${name}.txt`), `<${name}>`);
  port = Number(new URL(await startListening(server, 0, "127.0.0.1")).port);
});
afterAll(() => void server.close());

const get = (target: string, connection = "keep-alive") =>
  `GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: ${connection}\r\n\r\n`;

function send(requests: string): Socket {
  const client = connect(port, "127.0.0.1");
  client.write(requests);
  return client;
}

onLinux("forty pipelined requests and a close leave no file open", async () => {
  const accepted = once(server, "connection");
  const client = send(get("/large.txt").repeat(40));
  const [socket] = (await accepted) as [Socket];
  const closed = new Promise((resolve) => socket.once("close", resolve));
  await once(client, "data");
  client.destroy();
  await closed;
  expect(await text(send(get("/one.txt", "close")))).toContain("<one>");
  expect(openFiles().filter((file) => file.startsWith(folder))).toEqual([]);
});

test("pipelined requests are all answered, in order", async () => {
  const answers = await text(send((get("/one.txt") + get("/two.txt")).repeat(20) + get("/one.txt", "close")));
  expect(answers.match(/<\w+>/g)?.join("")).toBe(`${"<one><two>".repeat(20)}<one>`);
});

test("a health check needs no host", async () => {
  expect(await text(send("GET /healthz HTTP/1.0\r\n\r\n"))).toMatch(/^HTTP\/1.1 200/);
});
