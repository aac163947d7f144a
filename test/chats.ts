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

/** A message of Telegram's HTML export. Without a name it continues the one before. */
export function telegramHtml(name: string | undefined, text: string, forwardedFrom?: string): string {
  const from = (who: string): string => `<div class="from_name">\n${who}\n</div>`;
  const body = `<div class="text">\n${text.replaceAll("\n", "<br>")}\n</div>`;
  const origin = from(`${forwardedFrom} <span class="date details">24.12.2026 19:00:00</span>`);
  const content = forwardedFrom === undefined ? body : `<div class="forwarded body">${origin}${body}</div>`;
  return `<div class="message default clearfix${name ? "" : " joined"}"><div class="body">${name ? from(name) : ""}${content}</div></div>\n`;
}

/** A copy from Discord with 50 players, in which every fourth message is a result. */
export function copiedChat(messages: number): string {
  return Array.from({ length: messages }, (_, index) => {
    const turn = Math.floor(index / 4);
    const text =
      index % 4 === 0 ? shared((Math.floor(turn / 50) % 359) + 1, (turn % 7) + 2) : "That took a while";
    return `Player ${(turn + (index % 4)) % 50} — 12/25/26, 7:02 PM\n${text}\n`;
  }).join("");
}
