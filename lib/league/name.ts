// A sender's name as the league keeps it, so that one person is one player in every export.

export const LONGEST_NAME = 100;

/** Not the joiners, which emoji and several scripts need. */
export const INVISIBLE = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** One line, without direction marks or the `~` of someone who is not a contact. */
export function cleanName(raw: string): string {
  return raw
    .slice(0, 4 * LONGEST_NAME)
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/^[~ ]+(?=[^~ ])/, "")
    .normalize("NFC")
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "")
    .trim();
}

/** A few words, none in lower case and with no mark of a sentence; or a handle, or a phone number. */
export function isNameLike(text: string): boolean {
  if (/^@\S+$|^\w+_\w*$|^\+[\d ()-]{7,20}$/.test(text)) return true;
  return /^\S+(?:\s\S+){0,3}$/.test(text) && /\p{L}/u.test(text) && !/(?:^|\s)\p{Ll}|[!?！？。/]/u.test(text);
}
