// The text of `definitions.tsv`: a word, a tab, its definition, and optionally a tab and a part of speech.
import { PARTS_OF_SPEECH, type WordDefinition } from "@/lib/language/definitions";

export function parseDefinitions(
  text: string,
): { definitions: Map<string, WordDefinition> } | { problem: string } {
  const definitions = new Map<string, WordDefinition>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // Trimming also removes a byte-order mark.
    if (!line.trim()) continue;
    const refuse = (problem: string): { problem: string } => ({ problem: `line ${index + 1}: ${problem}` });
    const [word, meaning, part, ...rest] = line.split("\t").map((field) => field.trim().normalize("NFC"));
    if (!word || !meaning) return refuse("write a word, a tab and its definition");
    if (rest.some(Boolean)) return refuse("write at most a word, a definition and a part of speech");
    if (definitions.has(word)) return refuse(`"${word}" is already defined`);
    const partOfSpeech = PARTS_OF_SPEECH.find((known) => known === part?.toLowerCase());
    if (part && !partOfSpeech)
      return refuse(
        `"${part}" is no part of speech; leave it out or choose from: ${PARTS_OF_SPEECH.join(", ")}`,
      );
    definitions.set(word, partOfSpeech ? { text: meaning, partOfSpeech } : { text: meaning });
  }
  return { definitions };
}
