// In a chat of "Name:" lines, "Finally:" looks just like "Ben:". So a one-word label needs evidence to be a sender.
import { parseShareText } from "../share/parse-share";
import type { Message } from "./message";

const ONE_WORD_LABEL = /^\s*[^\s>:]+:[^\S\n]*\n/;

function puzzlesIn(text: string): string[] {
  return [...parseShareText(text)].flatMap(({ result: { locale, game, number } }) =>
    number === undefined ? [] : `${locale}/${game}/${number}`,
  );
}

/** The first label, and any whose message repeats a puzzle of the one before: nobody plays a puzzle twice. */
function provenNames(messages: readonly Message[]): Set<string> {
  const names = new Set<string>();
  let earlier = new Set<string>();
  for (const { sender, text } of messages) {
    const puzzles = puzzlesIn(text);
    const isProven =
      names.size === 0 || !ONE_WORD_LABEL.test(text) || puzzles.some((each) => earlier.has(each));
    if (sender !== undefined && isProven) names.add(sender.toLowerCase());
    earlier = new Set(puzzles);
  }
  return names;
}

export function demoteCaptions(messages: readonly Message[]): Message[] {
  const names = provenNames(messages);
  return messages.map((message) =>
    message.sender === undefined || names.has(message.sender.toLowerCase())
      ? message
      : { clue: `${message.sender}:`, text: message.text },
  );
}
