// Where the server listens, and what to say when it cannot.
import { once } from "node:events";
import type { Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { InputError } from "@/catalog/input-error";

/** The listen queue. Node's default of 511 would drop connections in a burst. */
const BACKLOG = 4096;

const LAST_PORT = 65535;

/** Port 0 asks the system for a free one. */
export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InputError(`The port must be a whole number from 0 to ${LAST_PORT}, not "${text}".`);
}

function explain({ code, syscall, message }: NodeJS.ErrnoException, port: number, host?: string): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Choose another with --port or PORT.`;
  if (code === "EACCES")
    return `This user may not listen on port ${port}. Choose another with --port or PORT.`;
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo")
    return `"${host}" is not an address of this machine. Choose another with --host.`;
  return `The server cannot start: ${message}.`;
}

/** Listens on the host, or on every interface without one, and returns the origin to open. */
export async function startListening(server: Server, port: number, host?: string): Promise<string> {
  try {
    await once(server.listen(port, host, BACKLOG), "listening");
  } catch (error) {
    throw new InputError(explain(error as NodeJS.ErrnoException, port, host));
  }
  const name = !host || host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
}
