// Separate from the reader, so that the page can refuse a chat without loading that code.

export const CHAT_LIMIT = 100 * 2 ** 20;

export function isTooBig(chat: string | Blob): boolean {
  return (typeof chat === "string" ? chat.length : chat.size) > CHAT_LIMIT;
}
