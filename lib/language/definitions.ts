// Definitions as a page downloads them: in small pieces, so that one word costs about two kilobytes.
import { hash } from "../puzzle/hash";

export const PARTS_OF_SPEECH = ["noun", "verb", "adjective", "adverb"] as const;

export type WordDefinition = { text: string; partOfSpeech?: (typeof PARTS_OF_SPEECH)[number] };

const WORDS_PER_PIECE = 100;

export function pieceOf(spelling: string, pieces: number): number {
  return hash(spelling) % pieces;
}

export function makeDefinitionPieces(
  definitions: ReadonlyMap<string, WordDefinition>,
  wordsPerPiece = WORDS_PER_PIECE,
): string[] {
  const pieces = Array.from(
    { length: Math.ceil(definitions.size / wordsPerPiece) },
    (): [string, WordDefinition][] => [],
  );
  for (const entry of definitions) pieces[pieceOf(entry[0], pieces.length)]?.push(entry);
  return pieces.map((piece) => JSON.stringify(piece));
}

export function parseDefinitionPiece(text: string): Map<string, WordDefinition> {
  return new Map(JSON.parse(text) as [string, WordDefinition][]);
}
