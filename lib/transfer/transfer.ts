// A backup inside a link: the prefix, and then its link code.

export const TRANSFER_PREFIX = "#t=";
/** The prefix, also as a mail program's link checker escapes it. */
export const TRANSFER_MARK = /(#|%23)t(=|%3[dD])/;
