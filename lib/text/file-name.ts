/** In characters, of up to four bytes each. File systems allow 255 bytes. */
const LONGEST = 60;
const FORBIDDEN = /[\\/:*?"<>|\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A name, without its extension, that Windows, macOS and phones all accept. */
export function safeFileName(text: string): string {
  const short = [...text.replace(FORBIDDEN, " ").trim()].slice(0, LONGEST).join("");
  return short.replace(/^[. ]+|[. ]+$/g, "").replace(WINDOWS_DEVICE, "$&_") || "table";
}
