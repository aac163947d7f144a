// What all stored and exported values share.
import * as v from "valibot";

export const FORMAT_VERSION = 1;

/** The start of every key in Web Storage. */
export const STORAGE_PREFIX = "wordherd:";

export const LocaleSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,8}(-[A-Za-z\d]{1,8})*$/));

export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isNewerVersion(json: unknown, latest = FORMAT_VERSION): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.minValue(latest + 1)) }), json);
}
