// Words and their meanings as a text file that Anki imports with no setting changed: a card a line, under its headers.
import type { Clued } from "../pack/pack";

/** Markup, a quoted field, a `[sound:…]`, and what would start a comment or, in a spreadsheet, a formula. */
const SPECIAL = /[&<>"[]|^[#=+\-@＝＋－＠]/gu;

function field(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.replace(SPECIAL, (sign) => `&#${sign.codePointAt(0)};`);
}

export function makeFlashCards(locale: string, words: readonly Clued[]): string {
  const headers = ["#separator:Tab", "#html:true", `#tags:wordherd ${locale}`];
  return [...headers, ...words.map((word) => word.map(field).join("\t"))].map((line) => `${line}\n`).join("");
}
