/** The share text of a win at Mastermind Letters. */
export function shared(number: number | string, tries: number, locale = "en"): string {
  const rows = `${"🟢🔵⚪⚪⚪\n".repeat(tries - 1)}🟢🟢🟢🟢🟢`;
  return `Wordherd Mastermind ${locale.toUpperCase()} ${number} ${tries}/10\n\n${rows}\n\nhttps://example.org/${locale}`;
}

/** A WhatsApp export of 50 players and about so many bytes, in which every fourth message is a result. */
export function longChat(bytes: number): string {
  const messages: string[] = [];
  for (let index = 0, size = 0; size < bytes; index++) {
    const turn = Math.floor(index / 4);
    const text =
      index % 4 === 0
        ? shared((Math.floor(turn / 50) % 359) + 1, (turn % 7) + 2)
        : "That one took me the whole train ride, and I nearly missed my stop";
    const message = `12/25/26, 7:02\u202fPM - Player ${turn % 50}: ${text}\n`;
    messages.push(message);
    size += Buffer.byteLength(message);
  }
  return messages.join("");
}
