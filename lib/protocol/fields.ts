// Fields that several routes have.
import * as v from "valibot";
import { cleanName } from "../league/name";

export const LONGEST_TITLE = 60;

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{16}$/));

export const Secret = v.pipe(v.string(), v.regex(/^[\w-]{32}$/));

/** A person's name or a title, as one line of text. */
export const Name = v.pipe(v.string(), v.maxLength(LONGEST_TITLE), v.transform(cleanName), v.nonEmpty());

/** Any short text: the handler looks the language up. */
export const LanguageCode = v.pipe(v.string(), v.maxLength(40));
export const Nothing = v.object({});
