// One line of JSON for each thing logged, on standard error.
import { pino, type Logger } from "pino";
import { InputError } from "@/catalog/input-error";
import { ApiError } from "@/lib/protocol/api-error";
import type { RequestSummary } from "./api/api";

const LEVELS = ["debug", "info", "error", "silent"];

/** Logs only these fields, since a database error's other fields can hold a row's values. */
function describe({ name, message, code, stack }: NodeJS.ErrnoException): object {
  return { name, message, code, stack };
}

export function createLog(level: string): Logger {
  if (!LEVELS.includes(level))
    throw new InputError(`WORDHERD_LOG must be one of ${LEVELS.join(", ")}, not "${level}".`);
  // A log on a full disk must not end the server.
  process.stderr.on("error", () => {});
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino(
    { level, formatters, serializers: { error: describe }, timestamp: pino.stdTimeFunctions.isoTime },
    process.stderr,
  );
}

export function logRequest(log: Logger, { error, ...request }: RequestSummary): void {
  if (error instanceof ApiError) log.info({ ...request, code: error.code }, "refused");
  else if (error) log.error({ ...request, error }, "failed");
  else log.debug(request, "served");
}
