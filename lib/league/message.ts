/** `clue` is the line that made the sender unclear. Text with neither came before any header. */
export type Message = { sender?: string; clue?: string; text: string };
