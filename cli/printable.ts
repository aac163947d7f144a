/** A terminal obeys control characters and changes of direction, so those of a user's text are spelled out. */
export function printable(message: string): string {
  return message.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
