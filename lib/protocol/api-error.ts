// The API's error codes, and the error that both the server and the browser throw.
import * as v from "valibot";

export const API_ERRORS = {
  invalid: [400, "The request is malformed."],
  unknown: [401, "The server does not know this device."],
  removed: [401, "This device was removed."],
  forbidden: [403, "That is not yours to do."],
  closed: [403, "This server takes no new players and no new short links."],
  missing: [404, "There is no such thing."],
  conflict: [409, "That does not fit the present state."],
  full: [409, "A limit on the count is reached."],
  expired: [410, "The invitation is used or has expired."],
  large: [413, "The request is too large."],
  rate: [429, "Too many requests."],
  unavailable: [503, "The database does not answer, or cannot write."],
} as const;

export type ServerCode = keyof typeof API_ERRORS;

/** "offline" is the client's own code for getting no response. */
export type ApiErrorCode = ServerCode | "offline";

export const ApiErrorSchema = v.object({
  code: v.picklist(Object.keys(API_ERRORS) as ServerCode[]),
  message: v.string(),
});

export class ApiError extends Error {
  constructor(
    readonly code: ApiErrorCode,
    message: string = code === "offline" ? "The server does not answer." : API_ERRORS[code][1],
  ) {
    super(message);
  }
}

/** The error for a failed response. One from a proxy has a status, but not our JSON body. */
export function apiErrorOf(status: number, json: unknown): ApiError {
  if (v.is(ApiErrorSchema, json)) return new ApiError(json.code, json.message);
  return new ApiError(status === 413 ? "large" : status === 429 ? "rate" : "unavailable");
}

export function codeOf(error: unknown): ApiErrorCode {
  return error instanceof ApiError ? error.code : "unavailable";
}
